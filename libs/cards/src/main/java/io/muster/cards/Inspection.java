package io.muster.cards;

import java.util.Base64;
import java.util.Locale;
import java.util.Set;

/**
 * Walks all of a card, the members that a repeated key hides included, for secrets, depth and
 * repeats. It never enters a secret, so no problem's path holds a part of one.
 */
final class Inspection {
  private static final int MAX_DEPTH = 32;

  private static final Set<String> SECRET_KEYS =
      Set.of(
          "credentials", "clientsecret", "password", "accesstoken", "refreshtoken", "privatekey");
  private static final Set<String> MAPS_OF_NAMES = Set.of("flows", "securityschemes", "properties");
  private static final Set<String> REQUIREMENT_LISTS = Set.of("security", "securityrequirements");

  private final JsonDocument document;
  private final Findings findings;

  private Inspection(JsonDocument document, Findings findings) {
    this.document = document;
    this.findings = findings;
  }

  static void run(JsonDocument document, Findings findings) {
    new Inspection(document, findings).visit(Field.root(document.root()), 1, false);
  }

  private void visit(Field field, int level, boolean inSignatures) {
    if (isSecret(field) || (inSignatures && encodesSecret(field))) {
      findings.add(
          ProblemCode.SECRET_PRESENT,
          field,
          "This looks like a secret, and a card is public. Remove it, and replace the secret if it"
              + " was ever served.");
      return;
    }
    if (!field.value().isContainerNode()) {
      return;
    }
    if (level == MAX_DEPTH + 1) {
      findings.add(
          ProblemCode.TOO_DEEP, field, "Nest the card at most " + MAX_DEPTH + " levels deep.");
    }
    var children = field.children();
    for (var member : document.overriddenIn(field.value())) {
      var hidden = new Field(field, member.getKey(), member.getValue());
      findings.add(
          ProblemCode.REPEATED_KEY,
          hidden,
          "This key is repeated. Muster reads the last one and other readers may not: keep one.");
      children.add(hidden);
    }
    for (var child : children) {
      visit(child, level + 1, inSignatures || (level == 1 && child.key().equals("signatures")));
    }
  }

  private boolean isSecret(Field field) {
    if (hasMember(field, "kty") && hasMember(field, "d")) {
      return true;
    }
    return SECRET_KEYS.contains(spelling(field))
        && !field.isEmpty()
        && !(field.value().isContainerNode() && isOnlyAName(field));
  }

  private boolean hasMember(Field object, String name) {
    return object.value().has(name)
        && (!object.named(name).isEmpty()
            || document.overriddenIn(object.value()).stream()
                .filter(member -> member.getKey().equals(name))
                .anyMatch(member -> !Field.root(member.getValue()).isEmpty()));
  }

  private static boolean isOnlyAName(Field field) {
    var holder = field.parent();
    if (holder == null) {
      return false;
    }
    var outer = holder.parent();
    return MAPS_OF_NAMES.contains(spelling(holder))
        || isRequirement(holder)
        || (holder.key().equals("schemes") && outer != null && isRequirement(outer));
  }

  private static boolean isRequirement(Field field) {
    var list = field.parent();
    return list != null && list.value().isArray() && REQUIREMENT_LISTS.contains(spelling(list));
  }

  /** A protected header is base64url JSON, alone or at the head of a compact JWS. */
  private static boolean encodesSecret(Field field) {
    if (!field.hasText()) {
      return false;
    }
    var head = field.text().split("\\.", 2)[0].replace('+', '-').replace('/', '_');
    try {
      var header = JsonDocument.parse(Base64.getUrlDecoder().decode(head));
      var inHeader = new Findings();
      run(header, inHeader);
      return inHeader.problems().stream().anyMatch(found -> found.is(ProblemCode.SECRET_PRESENT));
    } catch (IllegalArgumentException notAHeader) {
      return false;
    }
  }

  private static String spelling(Field field) {
    return field.key().toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
  }
}
