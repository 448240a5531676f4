package io.muster.search.api;

import static io.muster.api.directory.ListingStatus.GONE;
import static io.muster.search.ListingBuilder.listing;
import static io.restassured.RestAssured.get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.api.Json;
import io.muster.api.areg.AgentPage;
import io.muster.api.areg.AgentSummary;
import io.muster.api.areg.Integrity;
import io.muster.api.areg.Publisher;
import io.muster.api.directory.ListingPage;
import io.muster.events.CatalogItem;
import io.muster.events.Topic;
import io.muster.events.kafka.EventSender;
import io.muster.testing.quarkus.KafkaResource;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(KafkaResource.class)
class SearchApiTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @Inject EventSender sender;

  @BeforeEach
  void awaitReadiness() {
    await().atMost(PATIENCE).until(() -> get("/q/health/ready").statusCode() == 200);
  }

  @Test
  void aPageIsWhatJacksonWouldHaveWritten() {
    var first = listing("Quoted \"okapi\"").traits("signed");
    var second = listing("Zebra okapi");
    var third = listing("Zoo okapi");
    List.of(first, second, third).forEach(listing -> send(listing.key(), listing.build()));
    var path = "/v1/directory/agents?q=okapi&sort=name&limit=2&facets=true";
    await().atMost(PATIENCE).until(() -> read(path, ListingPage.class).total() == 3);

    var response = get(path);

    var expected =
        new ListingPage(
            List.of(first.build().summary(), second.build().summary()),
            3,
            response.jsonPath().getString("next_cursor"),
            Map.of("trait", Map.of("signed", 1L), "status", Map.of("active", 3L)));
    assertThat(response.contentType()).startsWith("application/json");
    assertThat(Json.read(response.asByteArray(), ListingPage.class)).isEqualTo(expected);
    assertThat(expected.nextCursor()).isNotNull();
  }

  @Test
  void aregAgentsHaveARouteOfTheirOwn() {
    var agent =
        new AgentSummary(
            UUID.randomUUID(),
            UUID.randomUUID(),
            "1.2.0",
            "Narwhal counter",
            "Counts tusks",
            new Publisher("Arctic", "https://arctic.test/team", null, null),
            false,
            List.of("Wildlife"),
            List.of("tool.http"),
            true,
            Integrity.State.INTACT,
            Instant.parse("2027-01-01T00:00:00Z"));
    send(CatalogItem.agentKey(agent.agentId()), new CatalogItem.Agent(1, agent));
    var path =
        "/v1/search?q=narwhals&tag=wildlife&capability=tool.http&trait=signed&host=arctic.test";

    await()
        .atMost(PATIENCE)
        .untilAsserted(
            () -> assertThat(read(path, AgentPage.class).agents()).containsExactly(agent));
    assertThat(read("/v1/search?q=" + agent.agentId(), AgentPage.class).total()).isEqualTo(1);
    assertThat(read("/v1/directory/agents?q=narwhal", ListingPage.class).total()).isZero();
  }

  @Test
  void statsCountGoneListingsOnlyUnderTheirStatus() {
    var live = listing("Live").traits("a2a:7.7");
    var gone = listing("Gone").traits("a2a:7.7").status(GONE);
    send(live.key(), live.build());
    send(gone.key(), gone.build());

    await()
        .atMost(PATIENCE)
        .untilAsserted(() -> {
          var stats = read("/v1/directory/stats", CountListings.DirectoryStats.class);
          assertThat(stats.byStatus()).containsEntry("gone", 1L).containsEntry("stale", 0L);
          assertThat(stats.byTrait()).containsEntry("a2a:7.7", 1L);
        });
  }

  private void send(String key, CatalogItem item) {
    sender.send(Topic.CATALOG, key, item).join();
  }

  private static <T> T read(String path, Class<T> type) {
    return Json.read(get(path).then().statusCode(200).extract().asByteArray(), type);
  }
}
