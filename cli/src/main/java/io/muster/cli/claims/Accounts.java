package io.muster.cli.claims;

import io.muster.cli.Session;
import io.muster.cli.terminal.Output;
import io.muster.cli.terminal.Table;
import java.util.Objects;
import java.util.UUID;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "account",
    header = "Approve and revoke the accounts of your agents.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "  muster account approve 0f8fad5b-d9cb-469f-a165-70867728950e",
      "  muster account list"
    })
public final class Accounts {
  private final Session session;

  public Accounts(Session session) {
    this.session = session;
  }

  @Command(name = "list", header = "List the accounts that you approved.")
  void list() {
    var all = session.client().claims().accounts();
    var table = new Table().row("ID", "STATE", "NAME", "CARD");
    for (var account : all.accounts()) {
      table.row(
          account.accountId().toString(),
          Output.word(account.state()),
          account.name(),
          Objects.toString(account.cardUrl(), ""));
    }
    session.output().answer(all, () -> session.output().table(table));
  }

  @Command(
      name = "approve",
      header = "Let an agent make proofs in your name, and reach the networks that you can.")
  void approve(@Parameters(paramLabel = "ID") UUID id) {
    set(id, true);
  }

  @Command(name = "revoke", header = "End an agent's token, for good.")
  void revoke(@Parameters(paramLabel = "ID") UUID id) {
    set(id, false);
  }

  private void set(UUID id, boolean approved) {
    var account = session.client().claims().setApproved(id, approved);
    session
        .output()
        .answer(
            account,
            () ->
                session
                    .output()
                    .line(account.name() + " is " + Output.word(account.state()) + "."));
  }
}
