package io.muster.registry.entries;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.api.areg.Integrity;
import io.muster.registry.http.Replies;
import io.muster.registry.storage.Lookup;
import io.muster.registry.storage.Reads;
import io.muster.web.ApiException;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.Tuple;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.UUID;

/** Serves one entry from its stored JSON, with its integrity state in a header. */
@Singleton
class FindEntry {

  private static final String SELECT =
      """
      select document, yanked, (select state from integrity i where i.registry_id = e.registry_id)
      from entries e where
      """;
  private static final String BY_ID = SELECT + "registry_id = wanted";
  private static final String BY_VERSION = SELECT + "agent_id = $1 and agent_version = $2";
  private static final String LATEST =
      SELECT + "agent_id = wanted and not yanked order by major desc, minor desc, patch desc";

  private final Reads reads;
  private final Lookup byId;
  private final Lookup latest;

  FindEntry(Reads reads) {
    this.reads = reads;
    byId = reads.lookup(BY_ID);
    latest = reads.lookup(LATEST);
  }

  Uni<Response> byId(UUID registryId, HttpServerRequest request) {
    return byId.find(registryId, () -> Entries.unknown(registryId)).map(row -> reply(row, request));
  }

  Uni<Response> latest(UUID agentId, HttpServerRequest request) {
    return latest
        .find(
            agentId,
            () ->
                ApiException.notFound(
                    "The agent " + agentId + " has no version that is not yanked."))
        .map(row -> reply(row, request));
  }

  Uni<Response> version(UUID agentId, String version, HttpServerRequest request) {
    if (!EntrySchema.isVersion(version)) {
      throw ApiException.badParameter("version", EntrySchema.VERSION_RULE);
    }
    return reads
        .one(
            BY_VERSION,
            Tuple.of(agentId, version),
            () ->
                ApiException.notFound("The agent " + agentId + " has no version " + version + "."))
        .invoke(FindEntry::requireLive)
        .map(row -> reply(row, request));
  }

  private static void requireLive(Row row) {
    if (row.getBoolean(1)) {
      var entry = Json.read(row.getString(0), Entry.class);
      throw new ApiException(410, "yanked", "Version " + entry.agentVersion() + " is yanked.")
          .naming(entry.registryId(), entry.yankReason());
    }
  }

  private static Response reply(Row row, HttpServerRequest request) {
    var state = Integrity.State.valueOf(row.getString(2)).code();
    return Replies.cacheable(request, row.getString(0).getBytes(UTF_8), state)
        .header(Integrity.HEADER, state)
        .build();
  }
}
