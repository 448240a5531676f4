package io.muster.registry.proofs;

import io.muster.api.proofs.ProofMethod;
import io.muster.events.Reach;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What one attempt at a proof is judged against. Its nonce is already spent. */
record Challenge(
    UUID proofId,
    ProofMethod method,
    String target,
    Reach reach,
    String secret,
    String nonce,
    @Nullable String provedKey) {}
