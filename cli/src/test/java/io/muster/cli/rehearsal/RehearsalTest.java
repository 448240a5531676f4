package io.muster.cli.rehearsal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
  /** A command that stops early leaves its classes out of the cache, and nothing else shows it. */
  @Test
  void onlyTheCommandsThatTheServerRefusesFail(@TempDir Path folder) throws Exception {
    var exitCodes = Rehearsal.runIn(folder);

    assertThat(exitCodes.keySet())
        .filteredOn(command -> exitCodes.get(command) != 0)
        .containsExactly("check agent.example", "submit agent.example");
  }
}
