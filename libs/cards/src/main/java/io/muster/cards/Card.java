package io.muster.cards;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an Agent Card declares, whichever dialect it is written in. Text that it lacks is empty.
 *
 * @param traits sorted, and without {@code signed}, which only a verdict gives
 */
public record Card(
    String name,
    String description,
    String version,
    String provider,
    @Nullable String providerUrl,
    @Nullable String documentationUrl,
    List<Endpoint> endpoints,
    List<Skill> skills,
    List<AuthScheme> authSchemes,
    List<String> traits) {

  /** Where to call the agent. The URL is the publisher's text and may be anything. */
  public record Endpoint(String url, String transport, String protocolVersion) {}

  public record Skill(
      String id, String name, String description, List<String> tags, List<String> examples) {}

  /**
   * A way to authenticate.
   *
   * @param kind as in the {@code auth:} traits
   * @param detail what a caller needs, such as the header's name or the token URL
   * @param required whether the card's own requirements name it
   */
  public record AuthScheme(String name, String kind, String detail, boolean required) {}
}
