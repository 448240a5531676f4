package io.muster.cli.directory;

import io.muster.cards.CardUrl;
import io.muster.cards.InvalidUrlException;
import io.muster.cli.terminal.Failure;
import io.muster.cli.terminal.Ids;
import io.muster.client.DirectoryClient;
import io.muster.client.RefusedException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import picocli.CommandLine.Parameters;

/** A listing, named by its id or by its card's URL. */
public final class ListingArgument {
  @Parameters(
      index = "0",
      paramLabel = "ID|URL",
      description = "The listing's id, or its card's URL or host.")
  String given = "";

  public UUID idIn(DirectoryClient directory) {
    return Ids.parse(given).orElseGet(() -> findIn(directory));
  }

  private UUID findIn(DirectoryClient directory) {
    var url = cardUrl();
    // The submission knows of a new listing a moment before search does.
    try {
      var listing = directory.submission(url).listing();
      if (listing != null) {
        return listing.id();
      }
    } catch (RefusedException e) {
      if (e.status() != 404) {
        throw e;
      }
    }
    return directory.search(Map.of("card", List.of(url))).agents().stream()
        .findFirst()
        .orElseThrow(() -> Failure.negative("not_found", url + " is not listed."))
        .id();
  }

  private String cardUrl() {
    try {
      return CardUrl.parse(given).toString();
    } catch (InvalidUrlException e) {
      throw Failure.usage("That is neither a listing's id nor a URL. " + e.getMessage());
    }
  }
}
