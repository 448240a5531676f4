package io.muster.registry.proofs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.proofs.Proof;
import io.muster.api.proofs.ProofMethod;
import io.muster.events.CallRequested;
import io.muster.events.CallVerified;
import io.muster.events.Topic;
import io.muster.registry.RegistryStory;
import io.muster.registry.origins.ReservedOrigins;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PassingDaysTest extends RegistryStory {

  private static final String ORIGIN = "https://lapsing.example";

  @Inject ReservedOrigins origins;

  @Test
  void aProofLapsesAfterSevenFailingDaysAndFreesItsOrigin() {
    var claims = alice().claims();
    var proof = claims.startProof(new Proof.Request(ORIGIN, ProofMethod.WELL_KNOWN));
    var checked =
        CompletableFuture.supplyAsync(
            () -> claims.checkProof(proof.proofId(), new Proof.Attempt(null)),
            Thread::startVirtualThread);
    answer(1, new CallVerified.Exchanged(200, proof.secret().getBytes(UTF_8)));
    assertThat(checked.join().state()).isEqualTo(Proof.State.VERIFIED);

    failLater(proof, 2, 404, Duration.ofDays(1));
    failLater(proof, 3, 500, Duration.ofDays(6));
    assertThat(isReserved()).isTrue();
    failLater(proof, 4, 503, Duration.ofDays(1));

    assertThat(current(proof).orElseThrow().state()).isEqualTo(Proof.State.LAPSED);
    assertThat(isReserved()).isFalse();
  }

  @Test
  void aProofThatIsNotCheckedWithinThreeDaysIsForgotten() {
    var proof =
        alice().claims().startProof(new Proof.Request("unfinished.example", ProofMethod.CARD_KEY));
    assertThat(current(proof)).isPresent();

    clock.advance(Duration.ofDays(3));

    eventually().until(() -> current(proof).isEmpty());
  }

  private void failLater(Proof proof, int nth, int status, Duration wait) {
    clock.advance(wait);
    answer(nth, new CallVerified.Exchanged(status, new byte[0]));
    eventually()
        .until(() ->
            String.valueOf(current(proof).orElseThrow().problem()).contains("status " + status));
  }

  private void answer(int nth, CallVerified.Answer answer) {
    var call = eventually().until(this::fetches, calls -> calls.size() == nth).getLast();
    sender.send(Topic.CALL_VERIFIED, "", new CallVerified(call.callId(), answer)).join();
  }

  private List<CallRequested> fetches() {
    return events(Topic.CALL_REQUESTED).stream()
        .filter(call ->
            call.question() instanceof CallRequested.Exchange exchange
                && exchange.url().startsWith(ORIGIN))
        .sorted(Comparator.comparing(CallRequested::deadline))
        .toList();
  }

  private Optional<Proof> current(Proof proof) {
    return alice().claims().proofs().proofs().stream()
        .filter(each -> each.proofId().equals(proof.proofId()))
        .findFirst();
  }

  private boolean isReserved() {
    return QuarkusTransaction.requiringNew().call(() -> origins.holderOf(ORIGIN).isPresent());
  }
}
