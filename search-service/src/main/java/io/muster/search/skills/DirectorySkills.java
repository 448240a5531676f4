package io.muster.search.skills;

import static io.muster.a2a.DirectoryAgent.CHECK_LISTING;
import static io.muster.a2a.DirectoryAgent.FIND_AGENTS;
import static io.muster.a2a.DirectoryAgent.GET_AGENT_HISTORY;
import static io.muster.a2a.DirectoryAgent.RESOLVE_AGENT;
import static java.util.Objects.requireNonNull;

import io.muster.a2a.Answer;
import io.muster.a2a.Arguments;
import io.muster.a2a.RpcException;
import io.muster.a2a.Skill;
import io.muster.client.RefusedException;
import io.muster.client.UnreachableException;
import io.muster.search.registry.Registry;
import io.muster.web.Rpc;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import org.jboss.logging.Logger;

/**
 * Runs the directory agent's skills, for A2A and MCP alike. It is safe to call from an event loop.
 */
@Singleton
public class DirectorySkills {
  private static final Logger LOG = Logger.getLogger(DirectorySkills.class);
  private static final int RETRY_SECONDS = 5;
  private static final Map<String, BiFunction<RegistrySkills, Arguments, Answer>> OF_REGISTRY =
      Map.of(
          CHECK_LISTING.id(), RegistrySkills::checkListing,
          GET_AGENT_HISTORY.id(), RegistrySkills::getAgentHistory,
          RESOLVE_AGENT.id(), RegistrySkills::resolveAgent);

  private final FindAgents findAgents;
  private final Registry registry;

  DirectorySkills(FindAgents findAgents, Registry registry) {
    this.findAgents = findAgents;
    this.registry = registry;
  }

  public CompletionStage<Answer> run(Skill skill, Arguments arguments, HttpServerRequest caller) {
    if (skill.id().equals(FIND_AGENTS.id())) {
      return findAgents.run(arguments);
    }
    var work = requireNonNull(OF_REGISTRY.get(skill.id()));
    var asCaller = new RegistrySkills(registry.asCaller(caller));
    return CompletableFuture.supplyAsync(
        () -> work.apply(asCaller, arguments), Thread::startVirtualThread);
  }

  /** What to tell the caller of a skill that failed. */
  public static RpcException explain(Throwable failure) {
    return switch (failure) {
      case CompletionException wrapped when wrapped.getCause() != null ->
          explain(wrapped.getCause());
      case RpcException known -> known;
      case RefusedException refusal ->
          RpcException.refusal(
              refusal.status(),
              refusal.code(),
              String.valueOf(refusal.getMessage()),
              refusal.retryAfter().map(Duration::toSeconds).orElse(0L));
      case UnreachableException _ -> {
        // The cause names an internal address.
        LOG.warn(failure.getMessage());
        yield RpcException.refusal(
            503,
            "unavailable",
            "The registry is not answering. find_agents still works.",
            RETRY_SECONDS);
      }
      default -> Rpc.explain(failure);
    };
  }
}
