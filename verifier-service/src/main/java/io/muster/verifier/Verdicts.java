package io.muster.verifier;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.muster.cards.ProblemCode;
import io.muster.cards.WebUrl;
import io.muster.events.CallFetched.DefinitionEvidence;
import io.muster.events.CardFetch;
import io.muster.signatures.CardSignatures;
import io.muster.signatures.Cryptography;
import io.muster.signatures.DefinitionSignatures;
import io.muster.signatures.DefinitionVerdict;
import io.muster.signatures.Verdict;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jboss.logging.Logger;

/** Gives and counts verdicts. Each depends only on its event, so it can be replayed. */
@Startup
@ApplicationScoped
class Verdicts {
  private static final Logger LOG = Logger.getLogger(Verdicts.class);

  private final MeterRegistry metrics;

  Verdicts(MeterRegistry metrics) {
    this.metrics = metrics;
    for (var subject : List.of("card", "definition")) {
      counter(subject, "valid", "none");
      counter(subject, "unsigned", "none");
      counter(subject, "unsupported", Verdict.KEY_UNREACHABLE);
    }
    counter("card", "invalid", ProblemCode.SIGNATURE_MISMATCH.code());
    counter("card", "invalid", ProblemCode.KEY_NOT_FOUND.code());
    counter("definition", "invalid", "signature_invalid");
    LOG.infof("Verifying signatures with the %s provider", Cryptography.providerName());
  }

  Verdict on(CardFetch fetch) {
    if (!(fetch instanceof CardFetch.Served served)) {
      return Verdict.UNSIGNED;
    }
    var verdict =
        CardSignatures.verify(served.card(), WebUrl.parse(served.cardUrl()), served.keySets());
    var result = verdict.result().name().toLowerCase(Locale.ROOT);
    count("card", result, Objects.requireNonNullElse(verdict.code(), "none"));
    return verdict;
  }

  DefinitionVerdict on(DefinitionEvidence evidence) {
    var signed = evidence.signed();
    var verdict =
        signed == null
            ? new DefinitionVerdict.Unsigned()
            : DefinitionSignatures.verify(evidence.document(), signed.signature(), signed.keys());
    switch (verdict) {
      case DefinitionVerdict.Unsigned _ -> count("definition", "unsigned", "none");
      case DefinitionVerdict.Valid _ -> count("definition", "valid", "none");
      case DefinitionVerdict.Invalid _ -> count("definition", "invalid", "signature_invalid");
      case DefinitionVerdict.KeyUnreachable _ ->
          count("definition", "unsupported", Verdict.KEY_UNREACHABLE);
    }
    return verdict;
  }

  private void count(String subject, String result, String code) {
    counter(subject, result, code).increment();
  }

  private Counter counter(String subject, String result, String code) {
    return metrics.counter("muster.verdicts", "subject", subject, "result", result, "code", code);
  }
}
