package io.muster.search.projection;

import io.muster.search.index.Snapshots;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Ready once there is a whole index to search. Kafka is no part of it. */
@Readiness
@Singleton
class IndexReadiness implements HealthCheck {
  private final Snapshots snapshots;

  IndexReadiness(Snapshots snapshots) {
    this.snapshots = snapshots;
  }

  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("index").status(snapshots.ready()).build();
  }
}
