package io.muster.registry.agents;

import io.muster.api.Json;
import io.muster.registry.access.Caller;
import io.muster.web.ApiException;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.UUID;

/** The stored agents. */
@ApplicationScoped
public class Agents implements PanacheRepositoryBase<Agent, UUID> {

  public static ApiException unknown(UUID agentId) {
    return ApiException.notFound("No version of the agent " + agentId + " has been published.");
  }

  public Agent get(UUID agentId) {
    return findByIdOptional(agentId).orElseThrow(() -> unknown(agentId));
  }

  public Agent lock(UUID agentId) {
    return findByIdOptional(agentId, LockModeType.PESSIMISTIC_WRITE)
        .orElseThrow(() -> unknown(agentId));
  }

  /** Locks the agent, first making it the caller's if it is new. Of two who race, one inserts. */
  public Agent lockOrClaim(UUID agentId, Caller caller) {
    return (Agent)
        getEntityManager()
            .createNativeQuery(
                """
                insert into agents (agent_id, owners, revision) values (?1, ?2, 0)
                on conflict (agent_id) do update set revision = agents.revision
                returning *
                """,
                Agent.class)
            .setParameter(1, agentId)
            .setParameter(2, Json.text(List.of(caller.asOwner())))
            .getSingleResult();
  }
}
