package io.muster.registry.entries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.api.areg.EntryDraft;
import io.muster.api.areg.EntryPage;
import io.muster.api.areg.Integrity;
import io.muster.api.areg.Publisher;
import io.muster.api.areg.Receipt;
import io.muster.definitions.Definition;
import io.muster.events.CallRequested;
import io.muster.events.CallVerified;
import io.muster.events.Topic;
import io.muster.registry.RegistryStory;
import io.muster.registry.http.Paging;
import io.muster.signatures.DefinitionVerdict;
import io.muster.testing.TestIssuer;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StoredEntriesTest extends RegistryStory {

  @Inject DataSource database;
  @Inject ListEntries lister;

  @Test
  void everyLiveEntryIsCheckedAgainAfterADay() {
    var live = draft();
    var published = publish(live);
    var yanked = draft();
    alice().areg().yank(publish(yanked).registryId(), "withdrawn");
    var entry = anyone().areg().entry(published.registryId());

    clock.advance(Duration.ofHours(24));
    answer(live, 2, "sha256:swapped");

    var event =
        awaitEvent(Topic.INTEGRITY, change -> change.registryId().equals(published.registryId()));
    assertThat(event.previous()).isEqualTo(Integrity.State.INTACT);
    assertThat(anyone().areg().integrity(published.registryId()))
        .extracting(Integrity::state, Integrity::digest, Integrity::checkedAt)
        .containsExactly(Integrity.State.CHANGED, "sha256:published", clock.instant());
    assertThat(anyone().areg().entry(published.registryId())).isEqualTo(entry);
    assertThat(callsFor(yanked)).hasSize(1);
    alice().areg().yank(published.registryId(), "swapped");
  }

  @Test
  void theDatabaseKeepsVersionsImmutableAndYanksFinal() {
    var id = publish(draft()).registryId();
    var row = " where registry_id = '" + id + "'";

    for (var change :
        List.of(
            "agent_version = '9.9.9'",
            "digest = 'sha256:other'",
            "document = replace(document, 'aaif_url\":\"https', 'aaif_url\":\"http')",
            "document = replace(document, '\"signature\":null', '\"signature\":\"x\"')",
            "document = replace(document, 'Billing team', 'Someone else')")) {
      assertThatThrownBy(() -> execute("update entries set " + change + row))
          .hasMessageContaining("immutable");
    }
    assertThatThrownBy(() -> execute("update entries set yanked = true" + row))
        .hasMessageContaining("check constraint");

    alice().areg().yank(id, "leaks invoices");

    var unyank =
        "yanked = false, document = replace(document, '\"yanked\":true', '\"yanked\":false')";
    assertThatThrownBy(() -> execute("update entries set " + unyank + row))
        .hasMessageContaining("final");
    for (var erasure :
        List.of("delete from entries" + row, "truncate entries cascade", "delete from audit")) {
      assertThatThrownBy(() -> execute(erasure)).hasMessageContaining("permanent");
    }
  }

  @Test
  void anEntryThatIsRefusedAfterItsFetchClaimsNoAgent() throws SQLException {
    var draft = draft();
    var alice = alice();
    var receipt =
        CompletableFuture.supplyAsync(
            () -> alice.areg().publish(draft), Thread::startVirtualThread);
    eventually().until(() -> callsFor(draft).size() == 1);
    execute("insert into blocked_hosts values ('billing.example', 'spam', now())");
    try {
      answer(draft, 1, "sha256:published");
      assertThatThrownBy(receipt::join).hasMessageContaining("blocked");
    } finally {
      execute("delete from blocked_hosts where host = 'billing.example'");
    }

    var bob = anyone().withToken(TestIssuer.token("bob"));
    var bobs =
        CompletableFuture.supplyAsync(() -> bob.areg().publish(draft), Thread::startVirtualThread);
    answer(draft, 2, "sha256:published");

    assertThat(anyone().areg().entry(bobs.join().registryId()).agentId())
        .isEqualTo(draft.agentId());
    bob.areg().yank(bobs.join().registryId(), "done");
  }

  @Test
  void pagingRepeatsAndSkipsNoneOfEntriesWithEqualTimestamps() {
    var published = Stream.generate(() -> publish(draft())).limit(7).toList();
    assertThat(published).extracting(Receipt::publishedAt).containsOnly(clock.instant());
    var filter = new EntryFilter(List.of(), List.of(), Optional.empty(), Optional.empty(), false);

    var paged =
        LongStream.rangeClosed(1, 10)
            .mapToObj(page -> lister.list(filter, new Paging(page, 2)).await().indefinitely())
            .map(body -> Json.read(body, EntryPage.class))
            .flatMap(page -> page.entries().stream().map(Entry::registryId))
            .toList();

    assertThat(paged)
        .containsOnlyOnceElementsOf(published.stream().map(Receipt::registryId).toList());
  }

  private static EntryDraft draft() {
    var agentId = UUID.randomUUID();
    var publisher = new Publisher("Billing team", "https://billing.example", null, null);
    return new EntryDraft(
        "SC-013",
        "0.1.0",
        agentId,
        "1.0.0",
        publisher,
        "https://billing.example/" + agentId,
        null,
        null,
        null,
        null,
        null,
        null);
  }

  private Receipt publish(EntryDraft draft) {
    var alice = alice();
    var receipt =
        CompletableFuture.supplyAsync(
            () -> alice.areg().publish(draft), Thread::startVirtualThread);
    answer(draft, 1, "sha256:published");
    return receipt.join();
  }

  /** Waits for the nth fetch of the definition, and answers it. */
  private void answer(EntryDraft draft, int nth, String digest) {
    var definition =
        new Definition(digest, Definition.Format.OTHER_JSON, null, null, "Billing", "", null);
    var answer = new CallVerified.DefinitionChecked(definition, new DefinitionVerdict.Unsigned());
    for (var call : eventually().until(() -> callsFor(draft), calls -> calls.size() == nth)) {
      sender.send(Topic.CALL_VERIFIED, "", new CallVerified(call.callId(), answer)).join();
    }
  }

  private List<CallRequested> callsFor(EntryDraft draft) {
    var question = new CallRequested.CheckDefinition(draft.aaifUrl(), null);
    return events(Topic.CALL_REQUESTED).stream()
        .filter(call -> call.question().equals(question))
        .toList();
  }

  private void execute(String sql) throws SQLException {
    try (var connection = database.getConnection();
        var statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }
}
