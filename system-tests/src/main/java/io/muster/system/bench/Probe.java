package io.muster.system.bench;

import io.muster.system.harness.Reply;
import java.util.function.Predicate;

/** A GET request, and how to tell that its answer is right. */
public record Probe(String path, Predicate<Reply> isCorrect) {}
