package io.muster.search.projection;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;

/** Asks for a restart if an error, such as running out of memory, has ended all indexing. */
@Liveness
@Singleton
class FollowerLiveness implements HealthCheck {
  private final CatalogFollower follower;

  FollowerLiveness(CatalogFollower follower) {
    this.follower = follower;
  }

  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("indexing").status(follower.isAlive()).build();
  }
}
