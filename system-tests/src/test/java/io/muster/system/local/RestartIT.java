package io.muster.system.local;

import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.embedded.Folders;
import io.muster.embedded.Loopback;
import io.muster.system.harness.Stack;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Each start is slow, so one story covers them all, on a stack of its own. */
class RestartIT {
  @Test
  void recordsAndTokensOutliveAKilledServiceAKilledLauncherAndALostIndex() throws IOException {
    try (var stack = new Stack().start()) {
      var alice = stack.user("alice");
      var agent = stack.agent("billing");
      var listing = alice.list(agent.serveSigned(agent.card())).summary();
      var entry = alice.publish(agent.version("1.0.0"));
      alice.awaitIndexed(agent.cardUrl());

      var verifier = stack.process("verifier");
      stack.kill("verifier");
      eventually().until(() -> stack.process("verifier").pid() != verifier.pid());
      eventually().until(() -> Loopback.accepts(verifier.port()));

      var orphans = stack.launch().process().children().toList();
      stack.launch().process().destroyForcibly().onExit().join();
      stack.start();
      assertThat(orphans).hasSize(6).allMatch(orphan -> orphan.info().commandLine().isEmpty());
      assertThat(alice.awaitIndexed(agent.cardUrl()).id()).isEqualTo(listing.id());

      var processes = stack.launch().process().descendants().toList();
      stack.close();
      assertThat(processes).noneMatch(ProcessHandle::isAlive);
      assertThat(stack.data().searchIndex()).isNotEmptyDirectory();
      Folders.delete(stack.data().searchIndex());
      stack.start();

      assertThat(alice.search("trait=signed").agents())
          .extracting("id")
          .containsExactly(listing.id());
      assertThat(alice.listing(listing.id()).summary()).isEqualTo(listing);
      assertThat(alice.resolve(agent).registryId()).isEqualTo(entry.registryId());
      alice.yank(entry, "still mine after two restarts");
    }
  }
}
