package io.muster.system.resilience;

import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** What the clients were told. */
final class Ledger {
  record Published(UUID agentId, String version, UUID registryId) {}

  final Queue<Published> published = new ConcurrentLinkedQueue<>();
  final Set<UUID> yanked = ConcurrentHashMap.newKeySet();
  final Set<String> submitted = ConcurrentHashMap.newKeySet();

  /** Answers that were neither success nor a request to try again. */
  final Queue<String> surprises = new ConcurrentLinkedQueue<>();

  @Override
  public String toString() {
    return "%d publishes, %d yanks and %d submitted URLs"
        .formatted(published.size(), yanked.size(), submitted.size());
  }
}
