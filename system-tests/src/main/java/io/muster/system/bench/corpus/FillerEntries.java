package io.muster.system.bench.corpus;

import static io.muster.batches.Sql.params;

import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.batches.Sql;
import io.muster.system.harness.Stack;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * Writes entries straight into the registry's tables, as copies of one that was really published.
 */
public final class FillerEntries implements AutoCloseable {
  private static final int BATCH = 5_000;
  private static final String INSERT =
      """
      with copies as (select * from unnest(?::uuid[], ?::uuid[], ?::text[], ?::text[])
        as copy (id, agent, version, json)),
      model as (select * from entries join agents using (agent_id) where registry_id = any(?::uuid[])),
      agents as (
        insert into agents (agent_id, owners, key_origin, revision)
        select distinct agent, owners, key_origin, 1 from copies, model on conflict do nothing),
      entries as (
        insert into entries (registry_id, agent_id, agent_version, yanked, document, digest, name,
          description, published_by, publisher_origin, reach)
        select id, agent, version, false, json, digest, name, description, published_by,
          publisher_origin, reach from copies, model)
      insert into integrity (registry_id, state, checked_at, due_at)
      select id, 'INTACT', now(), now() + interval '1 day' from copies
      """;

  private final Connection database;
  private final Entry model;
  private final List<Entry> batch = new ArrayList<>();

  public FillerEntries(Stack stack, Entry model) throws SQLException {
    this.database = stack.database("registry").connect();
    this.model = model;
  }

  public void add(UUID agentId, String version, List<String> tags, List<String> capabilities)
      throws SQLException {
    batch.add(
        new Entry(
            model.scStandard(),
            model.scVersion(),
            UUID.randomUUID(),
            agentId,
            version,
            Instant.now().truncatedTo(ChronoUnit.MICROS),
            null,
            model.publisher(),
            model.aaifUrl(),
            model.signature(),
            tags,
            null,
            capabilities,
            null,
            false,
            null,
            null));
    if (batch.size() == BATCH) {
      flush();
    }
  }

  private void flush() throws SQLException {
    if (!batch.isEmpty()) {
      var rows =
          Sql.columns(
              batch,
              entry ->
                  params(
                      entry.registryId(),
                      entry.agentId(),
                      entry.agentVersion(),
                      Json.text(entry),
                      model.registryId()));
      new Sql(database).update(INSERT, rows);
    }
    batch.clear();
  }

  @Override
  public void close() throws SQLException {
    try (database) {
      flush();
    }
  }
}
