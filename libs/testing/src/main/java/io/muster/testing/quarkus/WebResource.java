package io.muster.testing.quarkus;

import io.muster.testing.FakeWeb;
import java.util.Map;

/** Lets a Quarkus test reach {@link FakeWeb#shared()}. */
public final class WebResource extends SharedResource {
  @Override
  public Map<String, String> start() {
    return FakeWeb.shared().settings();
  }
}
