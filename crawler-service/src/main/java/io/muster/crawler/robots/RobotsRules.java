package io.muster.crawler.robots;

import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import io.muster.cards.WebUrl;
import io.muster.crawler.fetch.Body;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The rules of a robots.txt that apply to this crawler. Only these are kept, never the file: some
 * sites serve their card, secrets and all, at every path.
 */
public record RobotsRules(List<Rule> rules) {

  static final RobotsRules NONE = new RobotsRules(List.of());

  /** An Allow or Disallow line. */
  public record Rule(String pattern, boolean allow) {}

  static RobotsRules parse(WebUrl url, Body file, String token) {
    // Crawl-delay is no part of RFC 9309, and the parser would read a long one as "disallow all".
    var parser = new SimpleRobotRulesParser(Long.MAX_VALUE, 0);
    var parsed =
        parser.parseContent(
            url.toString(),
            wholeLines(file),
            "text/plain",
            List.of(token.toLowerCase(Locale.ROOT)));
    return new RobotsRules(
        parsed.getRobotRules().stream()
            .map(rule -> new Rule(rule.getPrefix(), rule.isAllow()))
            .toList());
  }

  public boolean allows(WebUrl url) {
    if (rules.isEmpty()) {
      return true;
    }
    var matcher = new SimpleRobotRules();
    rules.forEach(rule -> matcher.addRule(rule.pattern(), rule.allow()));
    return matcher.isAllowed(url.toString());
  }

  // Cut off in the middle, "Disallow: /private" could become "Disallow: /".
  private static byte[] wholeLines(Body file) {
    var bytes = file.bytes();
    var end = bytes.length;
    while (!file.whole() && end > 0 && bytes[end - 1] != '\n' && bytes[end - 1] != '\r') {
      end--;
    }
    return Arrays.copyOf(bytes, end);
  }
}
