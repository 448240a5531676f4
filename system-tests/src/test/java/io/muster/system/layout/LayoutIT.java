package io.muster.system.layout;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.muster.system.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The rules of docs/architecture.md, checked on what was built. */
class LayoutIT {
  private static final String SERVICES = "io.muster.system.harness.Stack#SERVICES";

  @Test
  void theCardAndSignatureLibrariesUseNoFrameworkAndDoNoInputOrOutput() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "io.quarkus..",
            "jakarta..",
            "io.vertx..",
            "java.nio.file..",
            "java.nio.channels..",
            "java.net.http..",
            "java.sql..")
        .orShould()
        .dependOnClassesThat()
        .haveNameMatching("java\\.io\\.File\\w*|java\\.net\\.(\\w*Socket|\\w*URLConnection)")
        .check(classesOf("libs/cards", "libs/signatures", "libs/definitions"));
  }

  @ParameterizedTest
  @FieldSource(SERVICES)
  void packagesAreNamedForFeatures(String service) {
    noClasses()
        .should()
        .resideInAnyPackage(
            "..controller..",
            "..service..",
            "..repository..",
            "..dto..",
            "..model..",
            "..util..",
            "..impl..")
        .orShould()
        .haveNameMatching(".*(Utils?|Helper|Manager|Impl)")
        .check(classesOf(service + "-service"));
  }

  @ParameterizedTest
  @FieldSource(SERVICES)
  void noServiceShipsAnotherServiceOrAnythingLocal(String service) throws IOException {
    assertThat(jarsOf(service))
        .anyMatch(jar -> jar.startsWith("io.muster.muster-events"))
        .noneMatch(
            jar -> jar.matches("io\\.muster\\.(\\w+-service|muster-(embedded|testing|local)).*"));
  }

  @Test
  void theVerifierAndSearchHaveNoDatabase() throws IOException {
    assertThat(jarsOf("registry")).anyMatch(jar -> jar.contains("postgresql"));
    assertThat(jarsOf("verifier")).noneMatch(jar -> jar.contains("postgresql"));
    assertThat(jarsOf("search")).noneMatch(jar -> jar.contains("postgresql"));
  }

  @Test
  void theRegistryAndTheVerifierHaveNoHttpClientOfTheirOwn() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            ".*\\.(HttpClient|WebClient|\\w*URLConnection|Socket|NetClient|MusterClient)")
        .check(classesOf("registry-service", "verifier-service"));
  }

  private static JavaClasses classesOf(String... modules) {
    var folders =
        Stream.of(modules).map(module -> Checkout.ROOT.resolve(module + "/target/classes"));
    return new ClassFileImporter().importPaths(folders.toList());
  }

  private static List<String> jarsOf(String service) throws IOException {
    try (var jars =
        Files.list(Checkout.ROOT.resolve(service + "-service/target/quarkus-app/lib/main"))) {
      return jars.map(jar -> jar.getFileName().toString()).toList();
    }
  }
}
