package io.muster.registry.proofs;

import io.muster.api.proofs.Proof;
import io.muster.registry.storage.Workers;
import io.muster.web.ApiException;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduled.ConcurrentExecution;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Tests a proof when its holder asks, and again every day. */
@Singleton
public class CheckProof {

  private static final int AT_ONCE = 8;

  private final Proofs proofs;
  private final WellKnownFile file;
  private final CardKey cardKey;
  private final Callback callback;
  private final Clock clock;
  private final Workers<Challenge> workers;

  CheckProof(Proofs proofs, WellKnownFile file, CardKey cardKey, Callback callback, Clock clock) {
    this.proofs = proofs;
    this.file = file;
    this.cardKey = cardKey;
    this.callback = callback;
    this.clock = clock;
    this.workers = new Workers<>("A proof's check", AT_ONCE, proofs::claim, this::daily);
  }

  /** A failed attempt is a 422, and takes nothing from a proof that is already verified. */
  public Proof onRequest(Prover prover, UUID id, @Nullable String jws) {
    var challenge = proofs.challenge(prover, id);
    try {
      return pass(challenge, jws);
    } catch (NotProved e) {
      proofs.change(id, proof -> proof.note(e.why()));
      throw new ApiException(422, "proof_failed", e.why());
    }
  }

  @Scheduled(
      every = "{muster.registry.sweep-interval}",
      concurrentExecution = ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void checkAllDue() {
    proofs.forgetClosed();
    workers.startOnWhatIsDue();
  }

  private void daily(Challenge challenge) {
    try {
      pass(challenge, null);
    } catch (NotProved e) {
      proofs.change(challenge.proofId(), proof -> proof.failDailyCheck(e.why(), clock.instant()));
    }
  }

  private Proof pass(Challenge challenge, @Nullable String jws) throws NotProved {
    var key = test(challenge, jws);
    return proofs.change(challenge.proofId(), proof -> proof.pass(key, clock.instant()));
  }

  private @Nullable String test(Challenge challenge, @Nullable String jws) throws NotProved {
    switch (challenge.method()) {
      case CARD_KEY -> {
        return cardKey.test(challenge, jws);
      }
      case A2A_CALLBACK -> callback.test(challenge);
      case WELL_KNOWN -> file.test(challenge);
    }
    return null;
  }
}
