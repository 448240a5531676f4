package io.muster.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs each target without the fuzzer: on its seeds, and on all that the fuzzer ever found. */
class TargetsTest {
  @ParameterizedTest
  @FieldSource("io.muster.fuzz.Target#NAMES")
  void holdsOnItsSeedsAndFindings(String name, @TempDir Path folder) throws IOException {
    var target = Target.named(name, folder);
    assertThat(target.seeds()).isNotEmpty().allSatisfy(target::check);

    try (var findings = Files.newDirectoryStream(Path.of("findings"), name + "-*")) {
      for (var finding : findings) {
        assertThat(Files.readAllBytes(finding)).as(finding.toString()).satisfies(target::check);
      }
    }
  }
}
