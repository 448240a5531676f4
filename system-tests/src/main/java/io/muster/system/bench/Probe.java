package io.muster.system.bench;

import io.muster.system.harness.Reply;
import java.util.function.Predicate;

/**
 * A request, and how to tell that its answer is right.
 *
 * @param body JSON to POST, on one line; empty for a GET
 */
public record Probe(String path, String body, Predicate<Reply> isCorrect) {
  public Probe(String path, Predicate<Reply> isCorrect) {
    this(path, "", isCorrect);
  }
}
