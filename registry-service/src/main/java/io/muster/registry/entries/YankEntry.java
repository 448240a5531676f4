package io.muster.registry.entries;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.api.feed.Change;
import io.muster.registry.access.Caller;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.feed.Feed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.UUID;

/** {@code DELETE /v1/entries/{id}}: retracts an entry for good, and keeps it on record. */
@ApplicationScoped
class YankEntry {

  static final int MAX_REASON_LENGTH = 1024;

  private final Entries entries;
  private final AgentCatalog catalog;
  private final Audit audit;
  private final Feed feed;

  YankEntry(Entries entries, AgentCatalog catalog, Audit audit, Feed feed) {
    this.entries = entries;
    this.catalog = catalog;
    this.audit = audit;
    this.feed = feed;
  }

  @Transactional
  Entry yank(Caller caller, UUID registryId, String reason) {
    var locked = entries.lock(registryId);
    locked.agent().requireOwnerOrAdmin(caller);
    var stored = locked.stored();
    stored.requireLive();

    ObjectNode document = Json.MAPPER.valueToTree(stored.entry());
    document.put("yanked", true).put("yank_reason", reason);
    stored.replaceWith(Json.MAPPER.convertValue(document, Entry.class));
    entries.integrityOf(stored).stopWatching();

    catalog.announce(locked.agent());
    feed.record(Change.Type.ENTRY_YANKED, stored.inFeed(reason));
    audit.record(caller, Action.YANK, stored.agentId(), stored.agentVersion() + ": " + reason);
    return stored.entry();
  }
}
