package io.muster.system.accounts;

import io.muster.api.Json;
import io.muster.api.proofs.Proof;
import io.muster.api.proofs.ProofMethod;
import io.muster.signatures.SigningKey;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Reply;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A signed, listed card that nobody has claimed yet. */
abstract class ProofStory {

  static final String FILE = "/.well-known/muster-verification.txt";

  final Stack stack = Stack.shared();
  final Caller alice = stack.user("alice-" + UUID.randomUUID());
  final Caller bob = stack.user("bob-" + UUID.randomUUID());
  final Caller anyone = stack.anyone();
  final TestAgent agent = stack.agent("billing");
  final UUID listing = bob.list(agent.serveSigned(agent.card())).summary().id();

  Proof start(ProofMethod method) {
    return alice
        .post("/v1/proofs", new Proof.Request(agent.cardUrl(), method))
        .expect(201)
        .as(Proof.class);
  }

  static String path(Proof proof) {
    return "/v1/proofs/" + proof.proofId();
  }

  Reply check(Proof proof, String jws) {
    return alice.post(path(proof) + "/check", new Proof.Attempt(jws));
  }

  List<String> traitsOf(UUID id) {
    return anyone.listing(id).summary().traits();
  }

  static String token(SigningKey key, Proof proof, Map<String, Object> changes) {
    var now = Instant.now().getEpochSecond();
    var claims =
        new HashMap<String, Object>(
            Map.of(
                "aud",
                proof.audience(),
                "proof_id",
                proof.proofId(),
                "nonce",
                proof.nonce(),
                "iat",
                now,
                "exp",
                now + 300));
    claims.putAll(changes);
    return key.signJwt(Json.write(claims));
  }
}
