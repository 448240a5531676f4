package io.muster.crawler.robots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.cards.WebUrl;
import io.muster.crawler.fetch.Body;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RobotsRulesTest {

  private static final WebUrl CARD = WebUrl.parse("https://a.example/.well-known/agent-card.json");

  @ParameterizedTest
  @CsvSource({
    "true,  ''",
    "false, User-agent: *|Disallow: /",
    "false, User-agent: musterbot|Disallow: /.well-known/",
    "false, User-agent: MusterBot/1.0|Disallow: /*.json$",
    "true,  User-agent: OtherBot|Disallow: /",
    "true,  User-agent: *|Disallow: /||User-agent: MusterBot|Disallow:",
    "true,  User-agent: *|Disallow: /|Allow: /.well-known/agent-card.json",
    "false, User-agent: *|Allow: /|Disallow: /.well-known/agent",
    "true,  User-agent: *|Disallow: /.well-known|Allow: /.well-known",
    "true,  User-agent: *|Crawl-delay: 86400",
    "true,  <html><body>Welcome</body></html>",
  })
  void followsRfc9309(boolean allowed, String lines) {
    assertThat(allows(lines.replace('|', '\n'), true)).isEqualTo(allowed);
  }

  @Test
  void ignoresARuleThatTheSizeLimitCutShort() {
    assertThat(allows("User-agent: *\nDisallow: /", false)).isTrue();
    assertThat(allows("User-agent: *\nDisallow: /\nAll", false)).isFalse();
  }

  private static boolean allows(String file, boolean whole) {
    var body = new Body(file.getBytes(UTF_8), file.length(), whole);
    return RobotsRules.parse(CARD.resolve("/robots.txt"), body, "MusterBot").allows(CARD);
  }
}
