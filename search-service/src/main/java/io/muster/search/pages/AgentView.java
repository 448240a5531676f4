package io.muster.search.pages;

import io.muster.api.areg.AgentVersions;
import io.muster.api.areg.AgentVersions.Version;
import io.muster.api.areg.Entry;
import io.muster.api.areg.Integrity;
import io.quarkus.qute.TemplateExtension;
import java.util.UUID;

/**
 * What an AREG agent's page shows.
 *
 * @param head the version that {@code resolve} gives or, if all are yanked, the highest
 */
public record AgentView(Version head, AgentVersions page) {
  public Entry entry() {
    return head.entry();
  }

  public String name() {
    return nameOr(head.name(), page.agentId());
  }

  public boolean hasOlder() {
    return page.page() * page.perPage() < page.total();
  }

  public long older() {
    return page.page() + 1;
  }

  public long newer() {
    return page.page() - 1;
  }

  public String integrity() {
    return switch (head.integrity().state()) {
      case INTACT -> "The definition is still the one that was published.";
      case CHANGED -> "The definition at its URL is no longer the one that was published.";
      case KEY_WITHDRAWN -> "The publisher no longer serves the key that signed this version.";
      case UNREACHABLE -> "The definition or its key could not be fetched at the latest check.";
    };
  }

  /** A definition that is not AAIF may have no name. */
  static String nameOr(String name, UUID agentId) {
    return name.isBlank() ? agentId.toString() : name;
  }

  @TemplateExtension
  static String headline(Integrity.State state) {
    return switch (state) {
      case INTACT -> "Intact";
      case CHANGED -> "Definition changed";
      case KEY_WITHDRAWN -> "Key withdrawn";
      case UNREACHABLE -> "Unreachable";
    };
  }

  @TemplateExtension
  static String tone(Integrity.State state) {
    return switch (state) {
      case INTACT -> "good";
      case CHANGED, KEY_WITHDRAWN -> "bad";
      case UNREACHABLE -> "warn";
    };
  }
}
