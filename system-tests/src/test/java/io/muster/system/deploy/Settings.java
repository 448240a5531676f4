package io.muster.system.deploy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaParameterizedType;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasAnnotations;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.muster.system.harness.Checkout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every muster.* setting that the services read, found in their code. */
final class Settings {
  private static final Pattern LOOKUP =
      Pattern.compile(
          "(?:ConfigProperty\\(\\s*name = \"|[vV]alues?\\(\\s*\"|\\{)(muster\\.[a-z.-]+)");

  /** With the default that its mapping gives, if any. A * stands for a key of a map. */
  static final Map<String, Optional<String>> ALL = find();

  private Settings() {}

  static boolean has(String key) {
    return ALL.keySet().stream()
        .anyMatch(name -> key.matches(name.replace(".", "\\.").replace("*", "([^.]+|\".+\")")));
  }

  static String asVariable(String key) {
    return key.replaceAll("\\W", "_").toUpperCase(Locale.ROOT);
  }

  private static Map<String, Optional<String>> find() {
    var found = new TreeMap<String, Optional<String>>();
    try {
      var modules = modules();
      for (var module : modules) {
        addLookups(module.resolve("src/main"), found);
      }
      var classes = modules.stream().map(module -> module.resolve("target/classes")).toList();
      for (var type : new ClassFileImporter().importPaths(classes)) {
        attribute(type, "ConfigMapping", "prefix")
            .ifPresent(prefix -> add(prefix, type, Optional.empty(), found));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }

  private static List<Path> modules() throws IOException {
    try (var top = Files.list(Checkout.ROOT);
        var libs = Files.list(Checkout.ROOT.resolve("libs"))) {
      return Stream.concat(top.filter(folder -> folder.toString().endsWith("-service")), libs)
          .filter(folder -> Files.isDirectory(folder.resolve("src/main")))
          .toList();
    }
  }

  private static void addLookups(Path sources, Map<String, Optional<String>> found)
      throws IOException {
    try (var files = Files.walk(sources)) {
      for (var file : files.filter(f -> f.toString().matches(".*\\.(java|properties)")).toList()) {
        LOOKUP
            .matcher(Files.readString(file))
            .results()
            .forEach(match -> found.put(match.group(1), Optional.empty()));
      }
    }
  }

  private static void add(
      String name, JavaType type, Optional<String> initial, Map<String, Optional<String>> found) {
    JavaClass raw = type.toErasure();
    if (type instanceof JavaParameterizedType generic) {
      var inner = generic.getActualTypeArguments().getLast();
      add(raw.isEquivalentTo(Map.class) ? name + ".*" : name, inner, initial, found);
    } else if (raw.isInterface() && raw.getName().startsWith("io.muster.")) {
      for (var method : raw.getMethods()) {
        if (method.getModifiers().contains(JavaModifier.ABSTRACT)) {
          var kebab = method.getName().replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
          var own = "." + attribute(method, "WithName", "value").orElse(kebab);
          add(
              method.isAnnotatedWith("io.smallrye.config.WithParentName") ? name : name + own,
              method.getReturnType(),
              attribute(method, "WithDefault", "value"),
              found);
        }
      }
    } else {
      found.put(name, initial);
    }
  }

  private static Optional<String> attribute(HasAnnotations<?> on, String annotation, String name) {
    return on.tryGetAnnotationOfType("io.smallrye.config." + annotation)
        .flatMap(found -> found.get(name))
        .map(Object::toString);
  }
}
