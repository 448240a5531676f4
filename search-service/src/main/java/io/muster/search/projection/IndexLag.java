package io.muster.search.projection;

import io.muster.events.Topic;
import io.muster.events.kafka.ConsumerLag;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;

/** Reports how far this replica's index is behind the catalog. */
@Startup
@Singleton
class IndexLag {
  IndexLag(ConsumerLag lag, CatalogFollower follower) {
    lag.track(Topic.CATALOG, follower::offset);
  }
}
