package io.muster.search.skills;

import static io.muster.a2a.DirectoryAgent.CHECK_LISTING;
import static io.muster.a2a.DirectoryAgent.FIND_AGENTS;
import static io.muster.a2a.DirectoryAgent.GET_AGENT_HISTORY;
import static io.muster.a2a.DirectoryAgent.RESOLVE_AGENT;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.a2a.RpcException;
import io.muster.a2a.Skill;
import io.muster.api.Json;
import io.muster.search.query.SearchBuilder;
import java.util.regex.Pattern;

/** Reads a message of plain text as a call of one skill. */
public final class Prose {
  private static final int LONGEST = 2 * 1024;
  private static final Pattern CHECK =
      Pattern.compile("(?is)(?:(?:please )?(?:check|verify)\\b.*?)?(https?://\\S+?)[.?!]?");
  private static final Pattern CHECK_HOST =
      Pattern.compile("(?i)(?:check|verify) +(\\S+\\.\\S+?)[.?!]?");
  private static final Pattern RESOLVE = Pattern.compile("(?i)\\bresolve\\b");
  private static final Pattern LEAD_IN =
      Pattern.compile(
          "(?i)^(?:please )?(?:find|search for|show|list)(?: me)?(?: an?| the| all| some)? agents?\\b"
              + "(?: that\\b| which\\b| for\\b| to\\b)?(?: can\\b)?");

  private Prose() {}

  /**
   * A URL asks for a check, an id for a history or, with "resolve", an entry, and all else is a
   * search.
   */
  public static ObjectNode read(String text) {
    if (text.length() > LONGEST) {
      throw RpcException.invalidParams(
          "Say what to find in " + SearchBuilder.LONGEST_TEXT + " characters at most.");
    }
    for (var pattern : new Pattern[] {CHECK, CHECK_HOST}) {
      var check = pattern.matcher(text);
      if (check.matches()) {
        return call(CHECK_LISTING).put("url", check.group(1));
      }
    }
    var id = RegistrySkills.ID.matcher(text);
    if (!id.find()) {
      return call(FIND_AGENTS).put("query", LEAD_IN.matcher(text).replaceFirst("").strip());
    }
    if (!RESOLVE.matcher(text).find()) {
      return call(GET_AGENT_HISTORY).put("id", id.group());
    }
    var version = RegistrySkills.VERSION.matcher(text);
    return call(RESOLVE_AGENT)
        .put("agent_id", id.group())
        .put("version", version.find() ? version.group() : "");
  }

  private static ObjectNode call(Skill skill) {
    return Json.MAPPER.createObjectNode().put("skill", skill.id());
  }
}
