package io.muster.cards;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import io.muster.cards.Difference.Concern;
import io.muster.cards.Difference.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What changed between two versions of a card, as a person would tell it. */
public final class CardDiff {
  /** A top-level member with more differences than this is shown as replaced. */
  private static final int MAX_FOR_A_MEMBER = 100;

  /** After this many, each further member gets one, so the list stays near the cards' size. */
  private static final int MAX_IN_DETAIL = 400;

  private static final Set<String> ENDPOINT_KEYS =
      Set.of(
          "url",
          "supportedinterfaces",
          "additionalinterfaces",
          "preferredtransport",
          "protocolversion");
  private static final Set<String> AUTH_KEYS =
      Set.of(
          "securityschemes",
          "securityrequirements",
          "security",
          "auth",
          "authschemes",
          "authentication");

  private final List<Difference> found = new ArrayList<>();

  private final int limit;
  private @Nullable Concern firstConcern;

  private CardDiff(int limit) {
    this.limit = limit;
  }

  /** Compares two accepted cards. The result is empty just when their digests are equal. */
  public static List<Difference> between(byte[] before, byte[] after) {
    var older = Field.root(CardReader.tree(before));
    var newer = Field.root(CardReader.tree(after));
    var differences = new ArrayList<Difference>();
    for (var key : keys(older, newer)) {
      int limit = differences.size() < MAX_IN_DETAIL ? MAX_FOR_A_MEMBER : 1;
      differences.addAll(new CardDiff(limit).member(older.named(key), newer.named(key)));
    }
    return List.copyOf(differences);
  }

  private List<Difference> member(Field before, Field after) {
    if (before.key().equals("signatures")) {
      compare(signatureSummary(before), signatureSummary(after));
    } else {
      compare(before, after);
    }
    return found.size() <= limit
        ? found
        : List.of(
            new Difference(
                after.pointer(), Kind.CHANGED, before.value(), after.value(), firstConcern));
  }

  private void compare(Field before, Field after) {
    if (before.value().isObject() && after.value().isObject()) {
      keys(before, after).forEach(key -> compare(before.named(key), after.named(key)));
    } else if (before.value().isArray() && after.value().isArray()) {
      compareElements(before, after);
    } else if (before.value().isMissingNode()) {
      if (!after.value().isMissingNode()) {
        added(after);
      }
    } else if (after.value().isMissingNode()) {
      removed(before);
    } else if (!isSameScalar(before.value(), after.value())) {
      changed(before, after);
    }
  }

  private void compareElements(Field before, Field after) {
    boolean skills = isSkills(after);
    var alignment =
        Alignment.of(
            before.children(), after.children(), skills ? CardDiff::skillId : CardDiff::content);
    for (var pair : alignment.matched()) {
      if (skills) {
        compare(pair.before(), pair.after());
      }
    }
    for (var pair : alignment.replaced()) {
      if (skills && !(label(pair.before()).isEmpty() && label(pair.after()).isEmpty())) {
        removed(pair.before());
        added(pair.after());
      } else {
        compare(pair.before(), pair.after());
      }
    }
    alignment.removed().forEach(this::removed);
    alignment.added().forEach(this::added);
    if (alignment.reordered()) {
      Function<Field, Field> shown = skills ? CardDiff::labels : Function.identity();
      changed(shown.apply(before), shown.apply(after));
    }
  }

  private void added(Field field) {
    note(field, Kind.ADDED, null, field.value());
  }

  private void removed(Field field) {
    note(field, Kind.REMOVED, field.value(), null);
  }

  private void changed(Field before, Field after) {
    note(after, Kind.CHANGED, before.value(), after.value());
  }

  private void note(Field place, Kind kind, @Nullable JsonNode before, @Nullable JsonNode after) {
    var concern = concern(place);
    if (firstConcern == null) {
      firstConcern = concern;
    }
    if (found.size() <= limit) {
      found.add(new Difference(place.pointer(), kind, before, after, concern));
    }
  }

  private static @Nullable Concern concern(Field field) {
    boolean prose = field.key().equals("description") && field.value().isTextual();
    return prose ? null : concernAbove(field);
  }

  private static @Nullable Concern concernAbove(Field field) {
    var parent = field.parent();
    if (parent == null) {
      return null;
    }
    var above = parent.parent();
    if (above != null && !isSkills(above)) {
      return concernAbove(parent);
    }
    var key = SafeText.folded(SafeText.of(field.key(), 64));
    if (AUTH_KEYS.contains(key)) {
      return Concern.AUTH;
    }
    return above == null && ENDPOINT_KEYS.contains(key) ? Concern.ENDPOINT : null;
  }

  private static boolean isSkills(Field field) {
    return field.key().equals("skills")
        && field.parent() != null
        && field.parent().parent() == null;
  }

  // Jackson finds 1.0 and 1.00 equal, and the digest does not.
  private static boolean isSameScalar(JsonNode before, JsonNode after) {
    return before.isNumber()
        ? after.isNumber() && before.asText().equals(after.asText())
        : before.equals(after);
  }

  private static Set<String> keys(Field before, Field after) {
    var keys = new LinkedHashSet<String>();
    after.value().fieldNames().forEachRemaining(keys::add);
    before.value().fieldNames().forEachRemaining(keys::add);
    return keys;
  }

  private static String label(Field skill) {
    return skill.get("id").or(skill.get("name")).text();
  }

  private static String skillId(Field skill) {
    return label(skill).isEmpty() ? content(skill) : "id " + label(skill);
  }

  private static String content(Field field) {
    return Digest.of(field.value());
  }

  private static Field labels(Field skills) {
    var labels = JsonNodeFactory.instance.arrayNode();
    skills
        .children()
        .forEach(skill -> labels.add(label(skill).isEmpty() ? skill.text() : label(skill)));
    return new Field(skills.parent(), skills.key(), labels);
  }

  /** Base64 tells a reader nothing, and the verdict tells what the signatures mean. */
  private static Field signatureSummary(Field signatures) {
    if (signatures.value().isMissingNode()) {
      return signatures;
    }
    int count = signatures.value().size();
    var summary =
        "%d signature%s (%.19s)".formatted(count, count == 1 ? "" : "s", content(signatures));
    return new Field(signatures.parent(), signatures.key(), TextNode.valueOf(summary));
  }
}
