package io.muster.crawler.schedule;

import io.muster.cards.CardUrl;
import io.muster.events.CrawlRequested;
import io.muster.events.Topic;
import io.muster.events.kafka.Inbox;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Moves requests from Kafka into the schedule, where a slow host holds up nothing behind it. */
@ApplicationScoped
class CrawlRequests {

  private final Inbox inbox;
  private final Schedule schedule;
  private final Dispatcher dispatcher;

  CrawlRequests(Inbox inbox, Schedule schedule, Dispatcher dispatcher) {
    this.inbox = inbox;
    this.schedule = schedule;
    this.dispatcher = dispatcher;
  }

  @Incoming("crawl-requested")
  @Blocking("crawls")
  void receive(ConsumerRecords<String, byte[]> records) {
    inbox.handle(Topic.CRAWL_REQUESTED, records, this::enqueue);
  }

  private void enqueue(List<CrawlRequested> requests) {
    // A URL that cannot be checked is a dead letter now, and not a row that fails for ever.
    requests.forEach(request -> CardUrl.parse(request.cardUrl()));
    schedule.request(requests);
    dispatcher.wake();
  }
}
