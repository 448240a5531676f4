package io.muster.events.kafka;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.reactive.messaging.providers.extension.HealthCenter;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.jboss.logging.Logger;

/**
 * Ends the service when a channel has failed, so that it is restarted. SmallRye never resumes one,
 * and a time-out in looking up a committed offset is enough to fail it.
 */
@Singleton
class ChannelWatch {
  private static final Logger LOG = Logger.getLogger(ChannelWatch.class);

  private final HealthCenter channels;
  private final ScheduledExecutorService watch =
      Executors.newSingleThreadScheduledExecutor(Thread.ofVirtual().name("channels").factory());

  ChannelWatch(HealthCenter channels) {
    this.channels = channels;
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  void start(@Observes StartupEvent event) {
    watch.scheduleWithFixedDelay(this::exitIfFailed, 2, 2, SECONDS);
  }

  void stop(@Observes ShutdownEvent event) {
    watch.shutdownNow();
  }

  private void exitIfFailed() {
    for (var channel : channels.getLiveness().getChannels()) {
      if (!channel.isOk()) {
        LOG.errorf("Exiting, since %s has failed: %s", channel.getChannel(), channel.getMessage());
        watch.shutdown();
        Quarkus.asyncExit(1);
      }
    }
  }
}
