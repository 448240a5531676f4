package io.muster.testing.quarkus;

import io.muster.testing.TestIssuer;
import java.util.Map;

/** Makes a Quarkus test accept the tokens of {@link TestIssuer}. */
public final class IssuerResource extends SharedResource {
  @Override
  public Map<String, String> start() {
    return TestIssuer.settings();
  }
}
