package io.muster.cards;

import static com.fasterxml.jackson.databind.node.JsonNodeType.OBJECT;

import io.muster.cards.Card.AuthScheme;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads how to authenticate, and declines to guess where a card says so in words of its own. */
final class Authentication {
  private static final List<String> REQUIREMENT_KEYS = List.of("securityRequirements", "security");
  private static final List<String> OTHER_KEYS = List.of("auth", "authSchemes", "authentication");

  private final Field card;
  private final Findings findings;
  private final Set<String> traits;
  private final Map<String, AuthScheme> schemes = new LinkedHashMap<>();

  private Authentication(Field card, Findings findings, Set<String> traits) {
    this.card = card;
    this.findings = findings;
    this.traits = traits;
  }

  static List<AuthScheme> read(Field card, Findings findings, Set<String> traits) {
    return new Authentication(card, findings, traits).all();
  }

  private List<AuthScheme> all() {
    var defined = card.get("securitySchemes");
    if (findings.is(OBJECT, defined)) {
      defined.children().stream()
          .filter(scheme -> findings.is(OBJECT, scheme))
          .forEach(scheme -> schemes.put(scheme.key(), SecuritySchemes.read(scheme)));
    }
    var requiredBySkills = new HashSet<String>();
    for (var skill : Skills.of(card)) {
      requirements(skill)
          .forEach(each -> namesIn(each).forEach(name -> requiredBySkills.add(name.key())));
    }
    var requirements = requirements(card);
    var legacy = card.get("authentication").get("schemes");
    if (!requirements.isEmpty()) {
      requirements.forEach(this::require);
    } else if (isListOf(legacy, element -> element.value().isTextual())) {
      legacy.children().forEach(this::requireLegacy);
    } else {
      unreadable().ifPresentOrElse(this::decline, () -> open(defined, requiredBySkills));
    }
    return List.copyOf(schemes.values());
  }

  private void require(Field requirement) {
    var names = namesIn(requirement);
    if (names.isEmpty()) {
      traits.add("auth:none");
    }
    for (var name : names) {
      var scheme = schemes.get(name.key());
      if (!card.get("securitySchemes").named(name.key()).isPresent()) {
        findings.add(
            ProblemCode.SCHEME_UNDEFINED,
            name,
            "Define this scheme in \"securitySchemes\", so that callers know how to use it.");
      }
      markRequired(
          name.key(),
          scheme == null ? "other" : scheme.kind(),
          scheme == null ? "" : scheme.detail());
    }
  }

  private void requireLegacy(Field name) {
    var word = SafeText.folded(name.text());
    if (word.equals("none") || word.equals("public")) {
      traits.add("auth:none");
    } else {
      var scheme = schemes.get(name.text());
      markRequired(name.text(), SecuritySchemes.kind(word), scheme == null ? "" : scheme.detail());
    }
  }

  private void markRequired(String name, String kind, String detail) {
    traits.add("auth:" + kind);
    schemes.put(name, new AuthScheme(SafeText.of(name), kind, detail, true));
  }

  private Optional<Field> unreadable() {
    return Stream.concat(REQUIREMENT_KEYS.stream(), OTHER_KEYS.stream())
        .map(card::get)
        .filter(field -> !field.isEmpty())
        .filter(field ->
            !field.value().isObject() || !field.children().stream().allMatch(Field::isEmpty))
        .findFirst();
  }

  private void decline(Field field) {
    findings.add(
        ProblemCode.AUTH_UNREADABLE,
        field,
        "This is no form of authentication that A2A defines, so the card gets no auth trait."
            + " Define schemes in \"securitySchemes\" and name them in \"securityRequirements\".");
  }

  private void open(Field defined, Set<String> requiredBySkills) {
    traits.add("auth:none");
    boolean unlisted = defined.value().isArray() && !defined.isEmpty();
    if (unlisted || !requiredBySkills.containsAll(schemes.keySet())) {
      findings.add(
          ProblemCode.AUTH_NOT_REQUIRED,
          defined,
          "The card defines a scheme that nothing requires, so it reads as open to all. Name the"
              + " scheme in \"securityRequirements\" if callers need it.");
    }
  }

  private static List<Field> requirements(Field holder) {
    return REQUIREMENT_KEYS.stream()
        .map(holder::get)
        .filter(list -> isListOf(list, element -> element.value().isObject()))
        .findFirst()
        .map(Field::children)
        .orElse(List.of());
  }

  /** A name counts even when its scopes are null, which is how Go writes an empty list. */
  private static List<Field> namesIn(Field requirement) {
    var wrapped = requirement.get("schemes");
    if (wrapped.value().isObject()) {
      return wrapped.children();
    }
    return requirement.children().stream()
        .filter(name -> name.isPresent() || !name.key().equals("schemes"))
        .toList();
  }

  private static boolean isListOf(Field field, Predicate<Field> kind) {
    return field.value().isArray() && !field.isEmpty() && field.children().stream().allMatch(kind);
  }
}
