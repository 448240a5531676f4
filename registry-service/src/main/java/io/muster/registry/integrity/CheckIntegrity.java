package io.muster.registry.integrity;

import io.micrometer.core.instrument.MeterRegistry;
import io.muster.api.areg.Integrity;
import io.muster.api.feed.Change;
import io.muster.events.IntegrityChanged;
import io.muster.events.Topic;
import io.muster.registry.RegistrySettings;
import io.muster.registry.access.Caller;
import io.muster.registry.agents.Agents;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.calls.DefinitionChecks;
import io.muster.registry.entries.AgentCatalog;
import io.muster.registry.entries.Entries;
import io.muster.registry.entries.StoredEntry;
import io.muster.registry.feed.Feed;
import io.muster.registry.outbox.Outbox;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.UUID;
import java.util.function.Consumer;

/** Fetches an entry's definition and key again, and records whether they are what was published. */
@Singleton
class CheckIntegrity {

  private final Entries entries;
  private final Agents agents;
  private final DefinitionChecks definitions;
  private final AgentCatalog catalog;
  private final Outbox outbox;
  private final Audit audit;
  private final MeterRegistry metrics;
  private final Clock clock;
  private final RegistrySettings settings;
  private final Feed feed;

  CheckIntegrity(
      Entries entries,
      Agents agents,
      DefinitionChecks definitions,
      AgentCatalog catalog,
      Outbox outbox,
      Audit audit,
      MeterRegistry metrics,
      Clock clock,
      RegistrySettings settings,
      Feed feed) {
    this.entries = entries;
    this.agents = agents;
    this.definitions = definitions;
    this.catalog = catalog;
    this.outbox = outbox;
    this.audit = audit;
    this.metrics = metrics;
    this.clock = clock;
    this.settings = settings;
    // Present from the start, or an alert on their increase would miss the first change.
    for (var state : Integrity.State.values()) {
      metrics.counter("muster.integrity.changes", "state", state.code());
    }
    this.feed = feed;
  }

  Integrity current(UUID registryId) {
    return QuarkusTransaction.requiringNew()
        .call(() -> {
          var stored = load(registryId);
          return entries.integrityOf(stored).describe(stored);
        });
  }

  Integrity onSchedule(UUID registryId) {
    return check(QuarkusTransaction.requiringNew().call(() -> load(registryId)), _ -> {});
  }

  Integrity onRequest(Caller caller, UUID registryId) {
    var stored = QuarkusTransaction.requiringNew().call(() -> loadFor(caller, registryId));
    return check(
        stored,
        found ->
            audit.record(
                caller,
                Action.CHECK_INTEGRITY,
                stored.agentId(),
                stored.agentVersion() + ": " + found.state().code()));
  }

  private StoredEntry load(UUID registryId) {
    return entries.findByIdOptional(registryId).orElseThrow(() -> Entries.unknown(registryId));
  }

  private StoredEntry loadFor(Caller caller, UUID registryId) {
    var stored = load(registryId);
    agents.get(stored.agentId()).requireOwnerOrAdmin(caller);
    stored.requireLive();
    return stored;
  }

  private Integrity check(StoredEntry stored, Consumer<Integrity> inSameTransaction) {
    var entry = stored.entry();
    var startedAt = clock.instant();
    var answer =
        definitions.check(
            entry.aaifUrl(), entry.signature(), entry.publisher().publicKeyUrl(), stored.reach());
    var finding = Finding.of(answer, stored.digest());
    var found = new Integrity(finding.state(), stored.digest(), startedAt, finding.detail());
    boolean stateChanged =
        QuarkusTransaction.requiringNew()
            .call(() -> {
              var changed = record(stored.registryId(), found);
              inSameTransaction.accept(found);
              return changed;
            });
    if (stateChanged) {
      metrics.counter("muster.integrity.changes", "state", found.state().code()).increment();
    }
    return found;
  }

  private boolean record(UUID registryId, Integrity found) {
    var locked = entries.lock(registryId);
    var stored = locked.stored();
    var integrity = entries.integrityOf(stored);
    var previous = integrity.describe(stored);
    if (stored.isYanked() || found.checkedAt().isBefore(previous.checkedAt())) {
      return false;
    }
    integrity.record(found, found.checkedAt().plus(settings.integrityInterval()));
    if (previous.state() == found.state()) {
      return false;
    }
    var event =
        new IntegrityChanged(
            registryId, stored.agentId(), stored.agentVersion(), previous.state(), found);
    outbox.add(new Outbox.Message(Topic.INTEGRITY, registryId.toString(), event));
    catalog.announce(locked.agent());
    feed.record(Change.Type.INTEGRITY_CHANGED, stored.inFeed(found.state().code()));
    return true;
  }
}
