package io.muster.registry.agents;

import io.muster.api.Json;
import io.muster.api.areg.Owner;
import io.muster.api.areg.Owners;
import io.muster.api.areg.SigningPolicy;
import io.muster.registry.access.Caller;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.web.ApiException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Reads and changes who controls an agent, and how its versions must be signed. */
@ApplicationScoped
@Transactional
class Ownership {

  private final Agents agents;
  private final Audit audit;

  Ownership(Agents agents, Audit audit) {
    this.agents = agents;
    this.audit = audit;
  }

  Agent agent(UUID agentId) {
    return agents.get(agentId);
  }

  Owners add(Caller caller, UUID agentId, Owner owner) {
    var agent = agents.lock(agentId);
    agent.requireOwnerOrAdmin(caller);
    var owners = new ArrayList<>(agent.owners());
    owners.add(owner);
    agent.ownBy(owners);
    audit.record(caller, Action.ADD_OWNER, agentId, Json.text(owner));
    return new Owners(agent.owners());
  }

  Owners remove(Caller caller, UUID agentId, Owner owner) {
    var agent = agents.lock(agentId);
    agent.requireOwnerOrAdmin(caller);
    var owners = new ArrayList<>(agent.owners());
    if (!owners.remove(owner)) {
      throw ApiException.notFound("That user or group is not an owner of this agent.");
    }
    agent.ownBy(owners);
    audit.record(caller, Action.REMOVE_OWNER, agentId, Json.text(owner));
    return new Owners(agent.owners());
  }

  Owners transfer(Caller admin, UUID agentId, List<Owner> owners) {
    var agent = agents.lock(agentId);
    agent.ownBy(owners);
    audit.record(admin, Action.TRANSFER, agentId, Json.text(agent.owners()));
    return new Owners(agent.owners());
  }

  void setSigning(Caller caller, UUID agentId, SigningPolicy policy) {
    var agent = agents.lock(agentId);
    agent.requireOwner(caller);
    agent.pinKeyOrigin(policy.keyOrigin());
    audit.record(caller, Action.SET_SIGNING, agentId, Json.text(policy));
  }
}
