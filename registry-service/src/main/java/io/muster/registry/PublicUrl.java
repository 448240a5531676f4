package io.muster.registry;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Where the outside world reaches this Muster. */
@Singleton
public class PublicUrl {

  private final String base;

  PublicUrl(@ConfigProperty(name = "muster.public-url") String url) {
    this.base = url.replaceFirst("/+$", "");
  }

  public String base() {
    return base;
  }

  /** The URI of the A2A extension by which an agent answers {@code a2a_callback}. */
  public String verifyExtension() {
    return base + "/a2a/ext/verify/v1";
  }
}
