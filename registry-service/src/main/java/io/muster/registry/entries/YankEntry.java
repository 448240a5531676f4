package io.muster.registry.entries;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.registry.access.Caller;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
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

  YankEntry(Entries entries, AgentCatalog catalog, Audit audit) {
    this.entries = entries;
    this.catalog = catalog;
    this.audit = audit;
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
    audit.record(caller, Action.YANK, stored.agentId(), stored.agentVersion() + ": " + reason);
    return stored.entry();
  }
}
