package io.muster.registry.proofs;

import io.muster.events.CallRequested;
import jakarta.inject.Singleton;
import java.util.Map;

/** {@code well_known}: the origin serves the proof's secret. Several secrets can share the file. */
@Singleton
class WellKnownFile {

  static final String PATH = "/.well-known/muster-verification.txt";

  private final Evidence evidence;

  WellKnownFile(Evidence evidence) {
    this.evidence = evidence;
  }

  void test(Challenge challenge) throws NotProved {
    var url = challenge.target() + PATH;
    var file =
        evidence.reply(
            new CallRequested.Exchange(url, Map.of("Accept", "text/plain, */*;q=0.5"), null),
            challenge);
    if (!file.contains(challenge.secret())) {
      throw new NotProved(url + " does not hold this proof's secret.");
    }
  }
}
