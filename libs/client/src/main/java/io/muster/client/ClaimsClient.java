package io.muster.client;

import io.muster.api.accounts.Account;
import io.muster.api.proofs.Proof;
import java.util.Map;
import java.util.UUID;

/** A publisher's proofs, and the accounts of the agents that act for them. */
public final class ClaimsClient {

  private static final String JSON = "application/json";

  private final Transport transport;

  ClaimsClient(Transport transport) {
    this.transport = transport;
  }

  public Proof startProof(Proof.Request request) {
    return transport.send("POST", "/v1/proofs", JSON, request, Proof.class);
  }

  public Proof checkProof(UUID id, Proof.Attempt attempt) {
    return transport.send("POST", "/v1/proofs/" + id + "/check", JSON, attempt, Proof.class);
  }

  public Proof.All proofs() {
    return transport.get("/v1/proofs", Proof.All.class);
  }

  public Account.All accounts() {
    return transport.get("/v1/accounts", Account.All.class);
  }

  public Account setApproved(UUID account, boolean approved) {
    return transport.send(
        approved ? "PUT" : "DELETE",
        "/v1/accounts/" + account + "/approval",
        JSON,
        Map.of(),
        Account.class);
  }
}
