package io.muster.search;

import io.muster.api.directory.ListingStatus;
import io.muster.api.directory.ListingSummary;
import io.muster.cards.Card.Skill;
import io.muster.events.CatalogItem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A catalog listing in which a test sets only what it cares about. */
public final class ListingBuilder {
  private final UUID id = UUID.randomUUID();
  private final List<Skill> skills = new ArrayList<>();
  private String name;
  private String description = "";
  private String provider = "";
  private String host = "agents.test";
  private List<String> traits = List.of();
  private ListingStatus status = ListingStatus.ACTIVE;
  private Instant updated = Instant.parse("2027-01-01T00:00:00Z");
  private long revision = 1;

  private ListingBuilder(String name) {
    this.name = name;
  }

  public static ListingBuilder listing(String name) {
    return new ListingBuilder(name);
  }

  public ListingBuilder renamed(String name) {
    this.name = name;
    revision++;
    return this;
  }

  public ListingBuilder described(String description) {
    this.description = description;
    return this;
  }

  public ListingBuilder by(String provider) {
    this.provider = provider;
    return this;
  }

  public ListingBuilder on(String host) {
    this.host = host;
    return this;
  }

  public ListingBuilder traits(String... traits) {
    this.traits = List.of(traits);
    return this;
  }

  public ListingBuilder skill(String id, String... tags) {
    return skill(new Skill(id, id, "", List.of(tags), List.of()));
  }

  public ListingBuilder skill(Skill skill) {
    skills.add(skill);
    return this;
  }

  public ListingBuilder status(ListingStatus status) {
    this.status = status;
    return this;
  }

  public ListingBuilder updatedDaysLater(int days) {
    updated = updated.plusSeconds(days * 86_400L);
    return this;
  }

  public String key() {
    return CatalogItem.listingKey(id);
  }

  public CatalogItem.Listing build() {
    var cardUrl = "https://" + host + "/.well-known/agent-card.json";
    var names = skills.stream().map(Skill::name).toList();
    var summary =
        new ListingSummary(id, cardUrl, name, description, status, traits, names, updated, updated);
    return new CatalogItem.Listing(revision, summary, provider, List.copyOf(skills));
  }
}
