package io.muster.registry.discovery;

import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;

/** An annotation as it was last seen, so that its removal is noticed after a restart too. */
@Entity
@Table(name = "annotated_objects")
public class AnnotatedObject {
  @EmbeddedId ObjectName object;
  String cardUrl;

  protected AnnotatedObject() {}

  AnnotatedObject(ObjectName object, String cardUrl) {
    this.object = object;
    this.cardUrl = cardUrl;
  }
}
