package io.muster.search.pages;

import io.muster.api.directory.ListingDetail;
import io.muster.api.directory.ListingStatus;
import io.muster.api.directory.ListingSummary;
import io.muster.api.directory.ListingVersion;
import io.muster.cards.Card;
import io.muster.cards.Problem;
import java.util.Arrays;
import java.util.List;

/**
 * What a listing's page shows.
 *
 * @param latestChanges how the newest version differs from the one before
 */
public record ListingView(
    ListingDetail detail, Card card, List<ListingVersion> versions, List<Change> latestChanges) {
  private static final int VERSIONS_SHOWN = 8;

  public ListingSummary summary() {
    return detail.summary();
  }

  public String status() {
    return headline(summary().status());
  }

  public boolean active() {
    return summary().status() == ListingStatus.ACTIVE;
  }

  public String freshness() {
    return switch (summary().status()) {
      case ACTIVE -> "Muster checks the card about once a day. It never calls the agent.";
      case STALE -> "The latest checks failed. This page shows the last card that was accepted.";
      case GONE -> "The card is no longer available to Muster, so searches leave it out.";
    };
  }

  public List<Problem> errors() {
    return problems(Problem.Severity.ERROR);
  }

  public List<Problem> warnings() {
    return problems(Problem.Severity.WARNING);
  }

  public boolean callableWithoutAuth() {
    return card.traits().contains("auth:none");
  }

  public List<ListingVersion> recentVersions() {
    return versions.stream().limit(VERSIONS_SHOWN).toList();
  }

  /** Each declared trait, as a search for others that have it. */
  public List<Choice.Group> declared() {
    var everything = new SearchUrl(List.of());
    return Arrays.stream(TraitWording.Group.values())
        .map(group ->
            new Choice.Group(
                group.title,
                card.traits().stream()
                    .filter(group::holds)
                    .map(it ->
                        new Choice(
                            TraitWording.traitName(it),
                            everything.with("trait", it).href(),
                            false,
                            null))
                    .toList()))
        .filter(group -> !group.choices().isEmpty())
        .toList();
  }

  static String headline(ListingStatus status) {
    return switch (status) {
      case ACTIVE -> "Active";
      case STALE -> "Stale";
      case GONE -> "Gone";
    };
  }

  private List<Problem> problems(Problem.Severity severity) {
    return detail.problems().stream().filter(problem -> problem.severity() == severity).toList();
  }
}
