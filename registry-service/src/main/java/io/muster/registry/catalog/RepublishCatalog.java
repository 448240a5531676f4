package io.muster.registry.catalog;

import io.muster.events.Topic;
import io.muster.events.kafka.Topics;
import io.muster.registry.agents.Agent;
import io.muster.registry.agents.Agents;
import io.muster.registry.entries.AgentCatalog;
import io.muster.registry.listings.Listing;
import io.muster.registry.listings.Listings;
import io.muster.registry.outbox.Outbox;
import io.muster.registry.storage.Batches;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduled.ConcurrentExecution;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.Comparator;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import org.hibernate.Session;
import org.jboss.logging.Logger;

/** Fills the catalog topic from PostgreSQL whenever Kafka has a new one, as after its loss. */
@Singleton
class RepublishCatalog {

  private static final Logger LOG = Logger.getLogger(RepublishCatalog.class);

  private final Topics topics;
  private final Session session;
  private final Listings listings;
  private final Agents agents;
  private final AgentCatalog agentCatalog;
  private final Outbox outbox;

  RepublishCatalog(
      Topics topics,
      Session session,
      Listings listings,
      Agents agents,
      AgentCatalog agentCatalog,
      Outbox outbox) {
    this.topics = topics;
    this.session = session;
    this.listings = listings;
    this.agents = agents;
    this.agentCatalog = agentCatalog;
    this.outbox = outbox;
  }

  @Scheduled(
      every = "{muster.registry.sweep-interval}",
      concurrentExecution = ConcurrentExecution.SKIP,
      skipExecutionIf = Scheduled.ApplicationNotRunning.class)
  void fillNewTopic() throws InterruptedException {
    var topicId = topics.id(Topic.CATALOG).map(Object::toString);
    if (topicId.isEmpty() || topicId.get().equals(lastFilledTopic())) {
      return;
    }
    LOG.info("The catalog topic is new, and is being filled from the database");
    republishListings();
    republishAgents();
    // Noted last, so that a run that is cut short starts again.
    QuarkusTransaction.requiringNew()
        .run(() ->
            session
                .createNativeMutationQuery("update catalog_topic set topic_id = ?1")
                .setParameter(1, topicId.get())
                .executeUpdate());
  }

  private String lastFilledTopic() {
    return QuarkusTransaction.requiringNew()
        .call(() ->
            session
                .createNativeQuery("select topic_id from catalog_topic", String.class)
                .getSingleResult());
  }

  private void republishListings() {
    var after = new AtomicReference<>(new UUID(0, 0));
    Batches.untilDone(() -> {
      var batch = listings.lockWhere("id > ?1 order by id", after.get(), Batches.SIZE);
      outbox.addAll(batch.stream().map(Listings::announcement).toList());
      // PostgreSQL orders UUIDs as their text, and Java does not.
      batch.stream()
          .map(Listing::id)
          .max(Comparator.comparing(UUID::toString))
          .ifPresent(after::set);
      return batch.size();
    });
  }

  private void republishAgents() {
    var from = new AtomicReference<>(new UUID(0, 0));
    Batches.untilDone(() -> {
      // Inclusive, since a publisher may choose the nil UUID. The overlap is harmless.
      var batch =
          agents
              .find("agentId >= ?1 order by agentId", from.get())
              .withLock(LockModeType.PESSIMISTIC_WRITE)
              .page(0, Batches.SIZE)
              .list();
      batch.forEach(agentCatalog::announce);
      batch.stream().map(Agent::id).forEachOrdered(from::set);
      return batch.size();
    });
  }
}
