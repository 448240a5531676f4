package io.muster.signatures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.muster.cards.JsonDocument;
import io.muster.cards.WebUrl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(
    named = "muster.shared",
    matches = ".+",
    disabledReason = "needs the public test data: set muster.shared")
class PublicVectorsTest {
  private final Path data = Path.of(System.getProperty("muster.shared"), "data");

  @TestFactory
  Stream<DynamicTest> eachSignedCardGetsItsVerdict() throws IOException {
    return Files.readAllLines(data.resolve("signed.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(row -> dynamicTest(row[0], () -> check(row[0], WebUrl.parse(row[1]), row[2], row[3])));
  }

  @ParameterizedTest
  @ValueSource(strings = {"arrays", "french", "structures", "unicode", "values", "weird"})
  void canonicalizesAsTheRfcsAuthorDoes(String name) throws IOException {
    assertThat(CanonicalJson.of(JsonDocument.parse(read("jcs/input/" + name + ".json"))))
        .isEqualTo(read("jcs/output/" + name + ".json"));
  }

  private void check(String file, WebUrl origin, String result, String code) throws IOException {
    var card = read("signed/" + file);
    var keys = PublicKeys.read(read("keys/" + origin.host() + ".jwks.json"));
    var keySets =
        CardSignatures.keySetUrls(card, origin).stream()
            .collect(Collectors.toMap(jku -> jku, _ -> keys));

    var verdict = CardSignatures.verify(card, origin, keySets);

    assertThat(verdict.result().name()).as(file).isEqualToIgnoringCase(result);
    assertThat(Objects.toString(verdict.code(), "")).as(file).isEqualTo(code);
  }

  private byte[] read(String path) throws IOException {
    return Files.readAllBytes(data.resolve(path));
  }
}
