package io.muster.registry.entries;

import io.muster.api.areg.Entry;
import io.muster.api.areg.EntryDraft;
import io.muster.api.areg.Receipt;
import io.muster.api.feed.Change;
import io.muster.definitions.Definition;
import io.muster.registry.RegistrySettings;
import io.muster.registry.access.Caller;
import io.muster.registry.agents.Agent;
import io.muster.registry.agents.Agents;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.feed.Feed;
import io.muster.registry.hosts.BlockedHosts;
import io.muster.registry.origins.PublisherOrigin;
import io.muster.registry.origins.ReservedOrigins;
import io.muster.web.ApiException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Decides whether a caller may add a version to an agent, and adds it. */
@ApplicationScoped
@Transactional
class AdmitEntry {

  private final Agents agents;
  private final Entries entries;
  private final ReservedOrigins origins;
  private final AgentCatalog catalog;
  private final Audit audit;
  private final Clock clock;
  private final RegistrySettings settings;
  private final BlockedHosts blockedHosts;
  private final Feed feed;

  AdmitEntry(
      Agents agents,
      Entries entries,
      ReservedOrigins origins,
      AgentCatalog catalog,
      Audit audit,
      Clock clock,
      RegistrySettings settings,
      BlockedHosts blockedHosts,
      Feed feed) {
    this.agents = agents;
    this.entries = entries;
    this.origins = origins;
    this.catalog = catalog;
    this.audit = audit;
    this.clock = clock;
    this.settings = settings;
    this.blockedHosts = blockedHosts;
    this.feed = feed;
  }

  /** Spares the fetch for an entry that would be refused anyway. It takes no lock. */
  void precheck(Caller caller, EntryDraft draft, @Nullable String keyOrigin) {
    blockedHosts.requireOpenUrls(draft.aaifUrl(), draft.publisher().publicKeyUrl());
    requireOrigin(caller, draft);
    agents
        .findByIdOptional(draft.agentId())
        .ifPresent(agent -> requireRoom(agent, caller, draft, keyOrigin));
  }

  Receipt store(
      Caller caller, EntryDraft draft, @Nullable String keyOrigin, Definition definition) {
    var agent = agents.lockOrClaim(draft.agentId(), caller);
    requireOrigin(caller, draft);
    requireRoom(agent, caller, draft, keyOrigin);
    agent.pinKeyOrigin(keyOrigin);

    var now = clock.instant();
    var entry = publishedAt(now, draft);
    var stored = new StoredEntry(entry, definition, caller);
    entries.persist(stored);
    entries
        .getEntityManager()
        .persist(
            new IntegrityRecord(entry.registryId(), now, now.plus(settings.integrityInterval())));
    catalog.announce(agent);
    feed.record(Change.Type.ENTRY_PUBLISHED, stored.inFeed(null));
    audit.record(caller, Action.PUBLISH, agent.id(), entry.agentVersion());
    return new Receipt(entry.registryId(), now);
  }

  private void requireOrigin(Caller caller, EntryDraft draft) {
    var origin = PublisherOrigin.of(draft.publisher().url()).orElse(null);
    if (origins.holderOf(origin).filter(holder -> !caller.isAmong(List.of(holder))).isPresent()) {
      throw ApiException.forbidden(
          "publisher.url is on " + origin + ", which another publisher holds.");
    }
  }

  private void requireRoom(
      Agent agent, Caller caller, EntryDraft draft, @Nullable String keyOrigin) {
    agent.requireOwner(caller);
    var existing = entries.findVersion(draft.agentId(), draft.agentVersion());
    if (existing.isPresent()) {
      var registryId = existing.get().registryId();
      throw new ApiException(
              409,
              "conflict",
              "Version %s is already published as %s. Versions are immutable, so publish a new one."
                  .formatted(draft.agentVersion(), registryId))
          .naming(registryId, null);
    }
    agent.requireKeyOrigin(keyOrigin);
  }

  private static Entry publishedAt(Instant now, EntryDraft draft) {
    return new Entry(
        draft.scStandard(),
        draft.scVersion(),
        UUID.randomUUID(),
        draft.agentId(),
        draft.agentVersion(),
        now,
        null,
        draft.publisher(),
        draft.aaifUrl(),
        draft.signature(),
        draft.tags(),
        draft.conformanceLevel(),
        draft.requiredCapabilities(),
        draft.acpmProfileUrl(),
        false,
        null,
        draft.license());
  }
}
