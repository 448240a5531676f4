package io.muster.registry.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.registry.RegistrySettings;
import io.muster.registry.RegistryStory;
import io.muster.web.ApiException;
import io.quarkus.test.junit.QuarkusTest;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LookupTest extends RegistryStory {
  private static final UUID MISSING = new UUID(0, 7);

  @Inject Reads reads;
  @Inject Vertx vertx;
  @Inject RegistrySettings settings;

  @Test
  void lookupsOfOneTurnShareQueriesAndEachGetsItsOwnRow() {
    var lookup =
        reads.lookup("select wanted, statement_timestamp() where wanted <> '" + MISSING + "'");
    var ids = IntStream.range(0, 100).mapToObj(n -> new UUID(0, n * 13 % 40)).toList();

    var answers = inOneTurn(lookup, ids);

    assertThat(answers)
        .map(answer -> answer instanceof Row row ? row.getValue(0) : answer)
        .isEqualTo(ids.stream().map(id -> id.equals(MISSING) ? 404 : id).toList());
    assertThat(
            answers.stream()
                .filter(Row.class::isInstance)
                .map(row -> ((Row) row).getValue(1))
                .distinct())
        .hasSizeLessThanOrEqualTo(2);
  }

  @Test
  void aFailedQueryFailsAllItsLookupsAndGivesTheirPlacesBack() {
    var ids =
        IntStream.range(0, settings.maxWaitingReads() / 2 + 1)
            .mapToObj(n -> new UUID(1, n))
            .toList();

    assertThat(inOneTurn(reads.lookup("select 1 / 0"), ids)).containsOnly(503);

    assertThat(inOneTurn(reads.lookup("select wanted"), ids)).hasOnlyElementsOfType(Row.class);
  }

  /** For each id its row, or the status of its refusal. */
  private List<Object> inOneTurn(Lookup lookup, List<UUID> ids) {
    var loop = vertx.getOrCreateContext();
    return CompletableFuture.supplyAsync(
            () -> ids.stream().map(id -> answer(lookup, id)).toList(),
            turn -> loop.runOnContext(_ -> turn.run()))
        .join()
        .stream()
        .map(CompletableFuture::join)
        .toList();
  }

  private static CompletableFuture<Object> answer(Lookup lookup, UUID id) {
    return lookup
        .find(id, () -> ApiException.notFound("None."))
        .<Object>map(row -> row)
        .onFailure(ApiException.class)
        .recoverWithItem(ApiException::status)
        .subscribeAsCompletionStage();
  }
}
