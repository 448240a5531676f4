package io.muster.registry.entries;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.api.feed.Change;
import io.muster.registry.access.Caller;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.feed.Feed;
import io.muster.web.ApiException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import jakarta.transaction.Transactional;
import java.io.StringReader;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** {@code PATCH /v1/entries/{id}}: a JSON Merge Patch (RFC 7396) of an entry's metadata. */
@ApplicationScoped
class PatchEntry {

  private static final Set<String> MUTABLE =
      Set.of("tags", "acpm_profile_url", "publisher.contact");
  private static final JsonProvider JSON = JsonProvider.provider();

  private final Entries entries;
  private final AgentCatalog catalog;
  private final Audit audit;
  private final Clock clock;
  private final Feed feed;

  PatchEntry(Entries entries, AgentCatalog catalog, Audit audit, Clock clock, Feed feed) {
    this.entries = entries;
    this.catalog = catalog;
    this.audit = audit;
    this.clock = clock;
    this.feed = feed;
  }

  @Transactional
  Entry patch(Caller caller, UUID registryId, ObjectNode patch) {
    var locked = entries.lock(registryId);
    locked.agent().requireOwner(caller);
    var stored = locked.stored();
    stored.requireLive();

    // Merged onto nothing, the entry loses its nulls, so null and absent compare equal.
    var before = merge(JsonValue.EMPTY_JSON_OBJECT, stored.entry());
    var after = merge(before, withLowerCaseIds(patch));
    var changed = changedFields(before, after, "").toList();
    requireMutable(changed);
    if (changed.isEmpty()) {
      return stored.entry();
    }
    var document = Json.read(after.toString(), ObjectNode.class);
    EntrySchema.read(document.deepCopy().remove(EntrySchema.ASSIGNED_BY_REGISTRY));
    document.put("updated_at", clock.instant().toString());
    stored.replaceWith(Json.MAPPER.convertValue(document, Entry.class));

    catalog.announce(locked.agent());
    feed.record(Change.Type.ENTRY_UPDATED, stored.inFeed(null));
    var detail = stored.agentVersion() + ": " + String.join(", ", changed);
    audit.record(caller, Action.PATCH, stored.agentId(), detail);
    return stored.entry();
  }

  private static JsonObject merge(JsonObject target, Object patch) {
    try (var reader = JSON.createReader(new StringReader(Json.text(patch)))) {
      return JSON.createMergePatch(reader.readObject()).apply(target).asJsonObject();
    }
  }

  private static ObjectNode withLowerCaseIds(ObjectNode patch) {
    for (var id : List.of("registry_id", "agent_id")) {
      if (patch.path(id).isTextual()) {
        patch.put(id, patch.path(id).asText().toLowerCase(Locale.ROOT));
      }
    }
    return patch;
  }

  private static Stream<String> changedFields(JsonObject before, JsonObject after, String prefix) {
    return Stream.concat(before.keySet().stream(), after.keySet().stream())
        .distinct()
        .flatMap(name -> {
          var old = before.getOrDefault(name, JsonValue.NULL);
          var now = after.getOrDefault(name, JsonValue.NULL);
          if (old instanceof JsonObject inner && now instanceof JsonObject changedInner) {
            return changedFields(inner, changedInner, prefix + name + ".");
          }
          return old.equals(now) ? Stream.empty() : Stream.of(prefix + name);
        });
  }

  private static void requireMutable(List<String> changed) {
    var fixed = changed.stream().filter(field -> !MUTABLE.contains(field)).toList();
    if (!fixed.isEmpty()) {
      throw new ApiException(
          422,
          "immutable_field",
          "Only tags, acpm_profile_url and publisher.contact can change, not %s. Publish a new version instead."
              .formatted(String.join(", ", fixed)));
    }
  }
}
