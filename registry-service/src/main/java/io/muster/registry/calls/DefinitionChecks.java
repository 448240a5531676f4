package io.muster.registry.calls;

import io.muster.events.CallRequested;
import io.muster.events.CallVerified;
import io.muster.events.CallVerified.Answer;
import io.muster.events.Reach;
import io.muster.registry.RegistrySettings;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Fetches a definition and verifies its signature, for a publish or the integrity watch. */
@Singleton
public class DefinitionChecks {

  private final Pipeline pipeline;
  private final RegistrySettings settings;

  DefinitionChecks(Pipeline pipeline, RegistrySettings settings) {
    this.pipeline = pipeline;
    this.settings = settings;
  }

  public Answer check(
      String url, @Nullable String signature, @Nullable String keyUrl, Reach reach) {
    var signed =
        signature == null || keyUrl == null ? null : new CallRequested.Signed(signature, keyUrl);
    var answer =
        pipeline.ask(
            new CallRequested.CheckDefinition(url, signed), reach, settings.publishTimeout());
    if (answer instanceof CallVerified.HostBusy) {
      throw Pipeline.addressBusy();
    }
    return answer;
  }
}
