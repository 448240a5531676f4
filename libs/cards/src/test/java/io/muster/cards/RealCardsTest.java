package io.muster.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(
    named = "muster.shared",
    matches = ".+",
    disabledReason = "needs the public test data: set muster.shared")
class RealCardsTest {
  private final Path data = Path.of(System.getProperty("muster.shared"), "data");

  @TestFactory
  Stream<DynamicTest> eachCardGivesItsRefusalOrTraits() throws IOException {
    return Files.readAllLines(data.resolve("cards.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(row ->
            dynamicTest(row[0], () -> assertThat(outcome(row[0])).isEqualTo(row[1] + row[2])));
  }

  @Test
  void realDomainFilesAreRead() throws IOException {
    var folder = data.resolve("registrations");

    assertThat(DomainFile.registrations(Files.readAllBytes(folder.resolve("anchor-x402.json"))))
        .hasSize(3);
    assertThat(DomainFile.registrations(Files.readAllBytes(folder.resolve("vibe-check.json"))))
        .isEmpty();
  }

  private String outcome(String file) throws IOException {
    return switch (CardReader.read(Files.readAllBytes(data.resolve("cards").resolve(file)))) {
      case CardReading.Accepted accepted -> String.join(" ", accepted.card().traits());
      case CardReading.Refused refused -> refused.problems().getFirst().code();
    };
  }
}
