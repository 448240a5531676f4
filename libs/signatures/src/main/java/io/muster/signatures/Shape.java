package io.muster.signatures;

import java.util.HashMap;
import java.util.Map;

/** What A2A defines at a place in a card: as much of its schema as the signed forms depend on. */
sealed interface Shape {

  /** A scalar, or JSON whose names and layout the publisher chose. */
  record Free() implements Shape {}

  /** An array, or an object whose names the publisher chose. */
  record Many(Shape each) implements Shape {}

  record Message(Map<String, Member> members) implements Shape {
    Message with(Presence presence, Shape shape, String... names) {
      var more = new HashMap<>(members);
      for (var name : names) {
        more.put(name, new Member(presence, shape));
      }
      return new Message(Map.copyOf(more));
    }
  }

  record Member(Presence presence, Shape shape) {}

  enum Presence {
    /** Required or explicitly optional, so A2A 1.0 section 8.4.1 keeps it even when empty. */
    KEPT,
    /** Left out when it holds its default. */
    PLAIN,
    /** A plain flag whose default, false, may go unsigned. */
    OFF_BY_DEFAULT,
    /** Names a scheme's kind, so it says something even when it is empty. */
    KIND,
    /** Defined by A2A 0.3 alone, so the 1.0 SDKs drop it. */
    LEGACY
  }
}
