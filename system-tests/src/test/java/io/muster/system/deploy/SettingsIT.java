package io.muster.system.deploy;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.system.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds docs/configuration.md to the code. */
class SettingsIT {
  private static final Pattern ROW = Pattern.compile("(?m)^\\| `(muster\\.[^`]+)` \\|([^|]*)\\|");

  @Test
  void everySettingIsDocumentedAndNoOther() throws IOException {
    assertThat(documentedDefaults().keySet())
        .containsExactlyInAnyOrderElementsOf(Settings.ALL.keySet());
  }

  @Test
  void theDocumentedDefaultsAreTheRealOnes() throws IOException {
    var documented = documentedDefaults();

    Settings.ALL.forEach((name, initial) ->
        initial.ifPresent(value -> assertThat(documented).containsEntry(name, "`" + value + "`")));
  }

  private static Map<String, String> documentedDefaults() throws IOException {
    return ROW.matcher(Files.readString(Checkout.ROOT.resolve("docs/configuration.md")))
        .results()
        .collect(toMap(row -> row.group(1).replaceAll("[A-Z]+", "*"), row -> row.group(2).strip()));
  }
}
