package io.muster.cli.claims;

import io.muster.cli.Session;
import io.muster.cli.directory.ListingArgument;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "delist",
    header = "Take a card that you have proved out of the directory.",
    footer = {
      "  muster delist agent.example.com",
      "  muster delist 0f8fad5b-d9cb-469f-a165-70867728950e --undo"
    })
public final class Delist implements Runnable {
  private final Session session;

  @Mixin final ListingArgument listing = new ListingArgument();

  @Option(names = "--undo", description = "Put it back.")
  boolean undo;

  public Delist(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    var id = listing.idIn(session.client().directory());
    session.client().admin().setDelisted(id, !undo);
    var sentence =
        undo
            ? "Your delisting is undone."
            : "Delisted. To undo that: muster delist " + id + " --undo";
    session.output().answer(Map.of("id", id), () -> session.output().line(sentence));
  }
}
