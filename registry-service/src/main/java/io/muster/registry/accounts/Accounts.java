package io.muster.registry.accounts;

import io.muster.api.Json;
import io.muster.api.accounts.Account;
import io.muster.api.accounts.Account.State;
import io.muster.registry.access.Caller;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.push.Subscriptions;
import io.muster.web.ApiException;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Agents' accounts: anyone may ask for one, and it is of no use until a publisher approves it. */
@ApplicationScoped
class Accounts implements PanacheRepositoryBase<StoredAccount, UUID> {

  private static final Duration APPROVAL_WINDOW = Duration.ofDays(7);
  private static final int MAX_PENDING = 100_000;

  private final Subscriptions subscriptions;
  private final Audit audit;
  private final Clock clock;

  Accounts(Subscriptions subscriptions, Audit audit, Clock clock) {
    this.subscriptions = subscriptions;
    this.audit = audit;
    this.clock = clock;
  }

  @Transactional
  Account register(String name, String token) {
    delete("state = PENDING and createdAt <= ?1", oldestPending());
    if (count("state = PENDING") >= MAX_PENDING) {
      throw ApiException.rateLimited(
          "Too many accounts are waiting for approval.", Duration.ofHours(1));
    }
    var account = new StoredAccount(name, token, clock.instant());
    persist(account);
    return account.describe();
  }

  @Transactional
  StoredAccount approvedFor(String token) {
    var account =
        find("tokenDigest", StoredAccount.digest(token))
            .firstResultOptional()
            .filter(found -> found.state != State.REVOKED && !hasExpired(found))
            .orElseThrow(() ->
                ApiException.unauthorized(
                    "Send the agent_token from register_agent as a bearer token. This one is unknown, expired or revoked."));
    if (account.state == State.PENDING) {
      throw new ApiException(
          403,
          "not_approved",
          "A publisher must first run: muster account approve " + account.describe().accountId());
    }
    return account;
  }

  @Transactional
  Account approve(Caller publisher, UUID id) {
    var account = lock(id);
    if (account.state == State.PENDING) {
      account.approveBy(publisher);
      audit.record(publisher, Action.APPROVE_ACCOUNT, id, account.name);
    } else if (account.state == State.REVOKED || !account.isOwnedBy(publisher)) {
      throw new ApiException(
          409, "conflict", "The account is revoked, or another publisher has approved it.");
    }
    return account.describe();
  }

  @Transactional
  Account revoke(Caller caller, UUID id) {
    var account = lock(id);
    if (!account.isOwnedBy(caller) && !caller.admin()) {
      throw ApiException.forbidden(
          "Only the publisher who approved an account, or an admin, can revoke it.");
    }
    account.state = State.REVOKED;
    subscriptions.removeAll(account.asSubscriber());
    audit.record(caller, Action.REVOKE_ACCOUNT, id, account.name);
    return account.describe();
  }

  @Transactional
  Account change(UUID id, Consumer<StoredAccount> change) {
    var account = lock(id);
    change.accept(account);
    return account.describe();
  }

  @Transactional
  List<Account> ownedBy(Caller publisher) {
    return list("owner = ?1 order by createdAt", Json.text(publisher.asOwner())).stream()
        .map(StoredAccount::describe)
        .toList();
  }

  private StoredAccount lock(UUID id) {
    return findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE)
        .filter(account -> !hasExpired(account))
        .orElseThrow(() ->
            ApiException.notFound(
                "There is no account " + id + ". One that is not approved expires after 7 days."));
  }

  private boolean hasExpired(StoredAccount account) {
    return account.state == State.PENDING
        && !account.describe().createdAt().isAfter(oldestPending());
  }

  private Instant oldestPending() {
    return clock.instant().minus(APPROVAL_WINDOW);
  }
}
