package io.muster.registry.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.api.Json;
import io.muster.api.accounts.Account;
import io.muster.api.accounts.Account.State;
import io.muster.api.areg.Owner;
import io.muster.cards.Digest;
import io.muster.events.Reach;
import io.muster.registry.access.Caller;
import io.muster.registry.proofs.Prover;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An agent's account. Only its token's digest is kept. */
@Entity
@Table(name = "accounts")
public class StoredAccount {

  @Id private UUID id;
  String name;
  String tokenDigest;
  private @Nullable String owner;
  @Nullable String cardUrl;
  private String watch = "[]";
  private Instant createdAt;

  @Enumerated(EnumType.STRING)
  State state = State.PENDING;

  @Enumerated(EnumType.STRING)
  private Reach reach = Reach.PUBLIC;

  protected StoredAccount() {}

  StoredAccount(String name, String token, Instant now) {
    this.id = UUID.randomUUID();
    this.name = name;
    this.tokenDigest = digest(token);
    this.createdAt = now;
  }

  // A token has 256 random bits, so a fast digest is as good as a slow one.
  static String digest(String token) {
    return Digest.of(token.getBytes(UTF_8));
  }

  void approveBy(Caller publisher) {
    state = State.APPROVED;
    owner = Json.text(publisher.asOwner());
    reach = publisher.reach();
  }

  boolean isOwnedBy(Caller publisher) {
    return Json.text(publisher.asOwner()).equals(owner);
  }

  void watch(List<UUID> ids) {
    watch = Json.text(ids);
  }

  /** It acts for its owner, with none of their groups or roles. */
  Prover asProver() {
    var user = Json.read(Objects.requireNonNull(owner), Owner.class);
    return new Prover(
        new Caller(user.issuer(), Objects.requireNonNull(user.user()), List.of(), false, reach),
        id);
  }

  /** Its subscriptions are its own, and not its owner's. */
  Owner asSubscriber() {
    return Owner.ofUser("urn:muster:account", id.toString());
  }

  Account describe() {
    return new Account(
        id, name, state, cardUrl, List.of(Json.read(watch, UUID[].class)), createdAt);
  }
}
