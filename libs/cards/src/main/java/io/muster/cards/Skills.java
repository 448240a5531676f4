package io.muster.cards;

import static com.fasterxml.jackson.databind.node.JsonNodeType.ARRAY;
import static com.fasterxml.jackson.databind.node.JsonNodeType.OBJECT;

import io.muster.cards.Card.Skill;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a card's skills and modes. Real cards also give skills as strings, a map or one object. */
final class Skills {
  private final Findings findings;
  private final Set<String> traits;
  private final Set<String> ids = new HashSet<>();

  private Skills(Findings findings, Set<String> traits) {
    this.findings = findings;
    this.traits = traits;
  }

  static List<Skill> read(Field card, Findings findings, Set<String> traits) {
    return new Skills(findings, traits).all(card);
  }

  /** The places that each hold one skill. */
  static List<Field> of(Field card) {
    var skills = card.get("skills");
    boolean single = skills.hasText() || skills.get("id").hasText() || skills.get("name").hasText();
    return single ? List.of(skills) : skills.children();
  }

  private List<Skill> all(Field card) {
    modes(
        findings.required(card.get("defaultInputModes")),
        findings.required(card.get("defaultOutputModes")));
    var holder = findings.required(card.get("skills"));
    boolean listed = findings.is(ARRAY, holder);
    var skills = new ArrayList<Skill>();
    for (var field : of(card)) {
      boolean keyed = !listed && !field.key().equals("skills");
      var key = keyed ? SafeText.of(field.key()) : "";
      if (listed ? findings.is(OBJECT, field) : field.value().isObject()) {
        skills.add(skill(field, key));
      } else if (field.hasText()) {
        var name = keyed ? key : field.text();
        skills.add(new Skill(name, name, keyed ? field.text() : "", List.of(), List.of()));
      }
    }
    return List.copyOf(skills);
  }

  private Skill skill(Field skill, String key) {
    var id = findings.text(findings.required(skill.get("id")));
    var name = findings.text(findings.required(skill.get("name")));
    if (!id.isEmpty() && !ids.add(id)) {
      findings.add(
          ProblemCode.SKILL_ID_REPEATED,
          skill.get("id"),
          "An earlier skill has this id. Give each skill its own.");
    }
    modes(skill.get("inputModes"), skill.get("outputModes"));
    if (id.isEmpty()) {
      id = key.isEmpty() ? name : key;
    }
    return new Skill(
        id,
        name.isEmpty() ? id : name,
        findings.text(findings.required(skill.get("description"))),
        findings.texts(findings.required(skill.get("tags"))),
        findings.texts(skill.get("examples")));
  }

  private void modes(Field input, Field output) {
    findings.texts(input).forEach(mode -> traits.add("input:" + Traits.mediaKind(mode)));
    findings.texts(output).forEach(mode -> traits.add("output:" + Traits.mediaKind(mode)));
  }
}
