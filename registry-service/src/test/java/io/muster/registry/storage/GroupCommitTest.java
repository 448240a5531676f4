package io.muster.registry.storage;

import static io.muster.batches.Sql.params;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.registry.RegistryStory;
import io.muster.web.ApiException;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GroupCommitTest extends RegistryStory {
  @Inject WriteRoom room;
  @Inject Statements database;

  private final CompletableFuture<Void> firstMayEnd = new CompletableFuture<>();
  private final List<List<String>> groups = new CopyOnWriteArrayList<>();

  @Test
  void aRefusalOrAFaultInOneWriteCostsTheOthersNothing() {
    database.update("create table grouped (name text check (name <> 'faulty'))", params());
    var commits = new GroupCommit<>(room, database, this::open);
    var first = write(commits, "first");
    eventually().until(() -> groups.size() == 1);
    var sound = write(commits, "sound");
    var refused = write(commits, "refused");
    var faulty = write(commits, "faulty");

    firstMayEnd.complete(null);

    assertThat(List.of(first.join(), sound.join())).containsExactly("first", "sound");
    assertThatThrownBy(refused::join).hasCauseInstanceOf(ApiException.class);
    assertThatThrownBy(faulty::join).hasMessageContaining("check constraint");
    assertThat(groups.get(1)).containsExactly("sound", "refused", "faulty");
    assertThat(database.query("select name from grouped", params(), row -> row.getString(1)))
        .containsExactlyInAnyOrder("first", "sound");
  }

  /** Returns once the write is waiting for its group. */
  private static CompletableFuture<String> write(GroupCommit<String, String> commits, String name) {
    var answer = new CompletableFuture<String>();
    var _ =
        answer.completeAsync(
            () -> commits.write(name, name),
            task -> {
              var writer = Thread.startVirtualThread(task);
              eventually().until(() -> writer.getState() == Thread.State.WAITING);
            });
    return answer;
  }

  private GroupCommit.Group<String, String> open(List<String> names) {
    groups.add(names);
    firstMayEnd.join();
    return new GroupCommit.Group<>() {
      @Override
      public String apply(String name) {
        if (name.equals("refused")) {
          throw ApiException.forbidden("Not this one.");
        }
        database.update("insert into grouped values (?)", params(name));
        return name;
      }

      @Override
      public void finish() {}
    };
  }
}
