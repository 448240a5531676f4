package io.muster.system.resilience;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.muster.system.harness.Checkout;
import io.muster.system.harness.Programs;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;

/** Backs up and restores a quiet stack, with the very commands of docs/backup.md. */
record Restore(Trial trial) {
  void byTheDocumentedSteps() throws IOException {
    var version = Checkout.run(new ProcessBuilder(Programs.require("pg_dump").toString(), "-V"));
    assumeTrue(
        Pattern.compile("\\) (1[7-9]|[2-9]\\d)").matcher(version.out()).find(),
        "Needs pg_dump 17 or later on the PATH");
    var folder = Scratch.folder("backup");
    follow("Back up", folder);

    var later = trial.stack.agent("afterwards");
    trial.publish(later.version("1.0.0"));
    Trial.patiently()
        .until(() -> trial.admin.get("/v1/search?q=afterwards").at("/total").equals("1"));

    follow("Restore", folder);
    new Processes(trial.stack).killAllAndStartAgain();
    var republish = Checkout.muster("admin", "republish");
    republish.environment().put("MUSTER_SERVER", trial.stack.url());
    republish.environment().put("MUSTER_TOKEN", trial.admin.token());
    succeed(republish);

    trial.admin.get("/v1/resolve/" + later.id()).expect(404);
    trial.awaitRecovery();
  }

  private void follow(String heading, Path folder) throws IOException {
    var manual = Files.readString(Checkout.ROOT.resolve("docs/backup.md"));
    var block = Pattern.compile("(?s)## " + heading + "\n.*?```sh\n(.*?)```").matcher(manual);
    assertThat(block.find()).as(heading).isTrue();
    var server = trial.stack.data().postgres(trial.stack.process("postgres").port()).superuser();
    var shell = new ProcessBuilder("bash", "-ec", requireNonNull(block.group(1)));
    shell
        .directory(folder.toFile())
        .environment()
        .putAll(
            Map.of(
                "PGHOST", server.host(),
                "PGPORT", Integer.toString(server.port()),
                "PGUSER", server.user(),
                "PGPASSWORD", server.password()));
    succeed(shell);
  }

  private static void succeed(ProcessBuilder command) {
    var outcome = Checkout.run(command);
    assertThat(outcome.status()).as(outcome.toString()).isZero();
  }
}
