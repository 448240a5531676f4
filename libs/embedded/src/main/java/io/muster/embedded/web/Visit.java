package io.muster.embedded.web;

import io.vertx.core.MultiMap;
import org.jspecify.annotations.Nullable;

/** A request that a site received. */
public record Visit(String method, String path, MultiMap headers) {
  public @Nullable String header(String name) {
    return headers.get(name);
  }
}
