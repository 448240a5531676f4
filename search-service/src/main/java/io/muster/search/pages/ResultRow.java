package io.muster.search.pages;

import io.muster.api.areg.AgentSummary;
import io.muster.api.areg.Integrity;
import io.muster.api.directory.ListingStatus;
import io.muster.api.directory.ListingSummary;
import io.muster.cards.Traits;
import io.muster.search.pages.TraitWording.Group;
import io.muster.search.query.Results.Hit;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * A listing or an AREG agent in the list of results.
 *
 * @param origin the host that serves a card, or the name that a publisher claims
 * @param warning something amiss that Muster found, or empty
 * @param declared what the publisher says, which Muster has not verified
 */
public record ResultRow(
    String href,
    String kind,
    String name,
    String version,
    String origin,
    String description,
    boolean signed,
    boolean publisherVerified,
    String warning,
    List<String> skills,
    List<String> declared,
    Instant updated) {
  private static final int SHOWN = 4;

  static ResultRow of(Hit hit) {
    return switch (hit.kind()) {
      case LISTING -> of(hit.asListing());
      case AREG -> of(hit.asAgent());
    };
  }

  private static ResultRow of(ListingSummary listing) {
    var declared =
        Stream.of(Group.PROTOCOL, Group.AUTH, Group.CAPABILITIES)
            .flatMap(group -> listing.traits().stream().filter(group::holds))
            .map(TraitWording::traitName);
    return new ResultRow(
        "/agents/" + listing.id(),
        "Agent Card",
        listing.name(),
        "",
        Wording.host(listing.cardUrl()),
        listing.description(),
        listing.traits().contains(Traits.SIGNED),
        false,
        listing.status() == ListingStatus.ACTIVE ? "" : ListingView.headline(listing.status()),
        firstFew(listing.skills()),
        firstFew(declared.toList()),
        listing.updatedAt());
  }

  private static ResultRow of(AgentSummary agent) {
    return new ResultRow(
        "/areg/" + agent.agentId(),
        "AREG",
        AgentView.nameOr(agent.name(), agent.agentId()),
        agent.agentVersion(),
        agent.publisher().name(),
        agent.description(),
        agent.signed(),
        agent.publisherVerified(),
        agent.integrity() == Integrity.State.INTACT ? "" : AgentView.headline(agent.integrity()),
        firstFew(agent.tags()),
        firstFew(agent.requiredCapabilities()),
        agent.publishedAt());
  }

  private static List<String> firstFew(List<String> all) {
    var named = all.stream().filter(name -> !name.isBlank()).toList();
    var shown = named.stream().limit(SHOWN).map(name -> Wording.cut(name, 40));
    int more = named.size() - SHOWN;
    return (more > 0 ? Stream.concat(shown, Stream.of("+" + more + " more")) : shown).toList();
  }
}
