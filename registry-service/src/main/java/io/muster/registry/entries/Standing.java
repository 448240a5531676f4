package io.muster.registry.entries;

import static io.muster.batches.Sql.params;

import io.muster.api.Json;
import io.muster.api.areg.Owner;
import io.muster.batches.Sql;
import io.muster.registry.agents.Agent;
import io.muster.registry.hosts.BlockedHosts;
import io.muster.registry.storage.Statements;
import io.muster.web.ApiException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All that the database has to say about an application.
 *
 * @param agent null if nobody has claimed it
 * @param existing the entry that has this version already
 * @param superseded whether the agent has a higher version that is live
 */
record Standing(
    @Nullable Agent agent,
    @Nullable UUID existing,
    @Nullable Owner originHolder,
    boolean blocked,
    boolean superseded) {
  private static final String QUERY =
      """
      select a.agent_id, a.owners, a.key_origin, a.revision,
        (select registry_id from entries where agent_id = id and agent_version = version) as existing,
        (select holder from origins where origin = asked.origin) as holder,
        exists (select from blocked_hosts where host = any(string_to_array(hosts, ' '))) as blocked,
        coalesce((select array[major, minor, patch] from entries where agent_id = id and not yanked
          order by major desc, minor desc, patch desc limit 1)
          > string_to_array(version, '.')::numeric[], false) as superseded
      from unnest(?::uuid[], ?::text[], ?::text[], ?::text[])
        with ordinality asked (id, version, origin, hosts, place)
      left join lateral (select * from agents where agent_id = id limit 1) a on true
      order by place
      """;

  /** One for each application, in one round trip. */
  static List<Standing> of(List<Application> applications, Statements database) {
    return database.query(QUERY, Sql.columns(applications, Standing::asked), Standing::read);
  }

  void requireRoomFor(Application application) {
    var caller = application.caller();
    if (blocked) {
      throw BlockedHosts.refusal();
    }
    if (originHolder != null && !caller.isAmong(List.of(originHolder))) {
      throw ApiException.forbidden(
          "publisher.url is on "
              + application.publisherOrigin()
              + ", which another publisher holds.");
    }
    if (agent == null) {
      return;
    }
    agent.requireOwner(caller);
    if (existing != null) {
      throw new ApiException(
              409,
              "conflict",
              "Version %s is already published as %s. Versions are immutable, so publish a new one."
                  .formatted(application.draft().agentVersion(), existing))
          .naming(existing, null);
    }
    agent.requireKeyOrigin(application.keyOrigin());
  }

  private static Sql.Params asked(Application application) {
    var draft = application.draft();
    return params(
        draft.agentId(),
        draft.agentVersion(),
        application.publisherOrigin(),
        String.join(" ", application.hostNames()));
  }

  private static Standing read(ResultSet row) throws SQLException {
    var agentId = row.getObject("agent_id", UUID.class);
    var holder = row.getString("holder");
    return new Standing(
        agentId == null
            ? null
            : new Agent(
                agentId,
                row.getString("owners"),
                row.getString("key_origin"),
                row.getLong("revision")),
        row.getObject("existing", UUID.class),
        holder == null ? null : Json.read(holder, Owner.class),
        row.getBoolean("blocked"),
        row.getBoolean("superseded"));
  }
}
