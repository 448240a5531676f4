package io.muster.cards;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The key of a listing. A bare host, an origin and the two well-known paths are one card URL. */
public final class CardUrl {
  public static final String WELL_KNOWN_PATH = "/.well-known/agent-card.json";
  public static final String LEGACY_PATH = "/.well-known/agent.json";

  private static final Set<String> SAME_LISTING = Set.of("/", WELL_KNOWN_PATH, LEGACY_PATH);
  private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:/");

  private final WebUrl url;

  private CardUrl(WebUrl url) {
    this.url = url;
  }

  /**
   * Reads a URL as people type it, with or without {@code https://}.
   *
   * @throws InvalidUrlException with the cause
   */
  public static CardUrl parse(String typed) {
    var text = typed.strip();
    return of(WebUrl.parse(SCHEME.matcher(text).lookingAt() ? text : "https://" + text));
  }

  public static CardUrl of(WebUrl url) {
    return new CardUrl(
        SAME_LISTING.contains(url.pathAndQuery()) ? url.resolve(WELL_KNOWN_PATH) : url);
  }

  public WebUrl url() {
    return url;
  }

  /** Where to look after a 404. Only the well-known card has such a place. */
  public Optional<WebUrl> legacy() {
    return url.pathAndQuery().equals(WELL_KNOWN_PATH)
        ? Optional.of(url.resolve(LEGACY_PATH))
        : Optional.empty();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof CardUrl card && url.equals(card.url);
  }

  @Override
  public int hashCode() {
    return url.hashCode();
  }

  @Override
  public String toString() {
    return url.toString();
  }
}
