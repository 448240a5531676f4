package io.muster.system.resilience;

import static io.muster.system.resilience.Trial.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.directory.SubmissionRequest;
import io.muster.system.harness.Reply;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Fills each of the registry's queues, and sees it refuse more and then recover. */
record FullQueues(Trial trial) {
  private static final String SUBMISSIONS = "/v1/directory/submissions";

  void refuseAndRecover() throws SQLException {
    ofReads();
    ofWrites();
    ofSubmissions();
  }

  private void ofReads() throws SQLException {
    var registry = trial.at("registry");
    var paths = Collections.nCopies(150, "/v1/changes?limit=1");

    var replies = whileLocked("changes", paths, registry::get, "Too many reads");

    assertThat(replies).extracting(Reply::status).containsOnly(200, 503);
    registry.get(paths.getFirst()).expect(200);
  }

  private void ofWrites() throws SQLException {
    var registry = trial.at("registry");

    var replies =
        whileLocked(
            "submissions",
            trial.cards(80),
            url -> registry.post(SUBMISSIONS, new SubmissionRequest(url)),
            "Too many writes");

    assertThat(replies).extracting(Reply::status).containsOnly(202, 503);
    replies.stream()
        .filter(reply -> reply.status() == 202)
        .forEach(reply -> trial.ledger.submitted.add(reply.at("/url")));
  }

  private void ofSubmissions() throws SQLException {
    // No name resolves outside the fake web, so this one is never fetched.
    var anonymous = new SubmissionRequest("https://unknown.example");
    var withToken = new SubmissionRequest(trial.cards(1).getFirst());
    try {
      addPending(1, Trial.MAX_BACKLOG / 10);
      patiently()
          .untilAsserted(() ->
              assertShed(
                  trial.stack.anyone().post(SUBMISSIONS, anonymous), "Too many submissions"));
      trial.admin.post(SUBMISSIONS, withToken).expect(202);

      addPending(Trial.MAX_BACKLOG / 10 + 1, Trial.MAX_BACKLOG);
      patiently()
          .untilAsserted(
              () -> assertShed(trial.admin.post(SUBMISSIONS, withToken), "Too many submissions"));
    } finally {
      trial.execute("delete from submissions where domain = 'backlog'");
    }
    trial.submit(withToken.url());
  }

  private void addPending(int first, int last) throws SQLException {
    trial.execute(
        """
        insert into submissions
          (card_url, domain, anonymous, reach, requested_at, state, problems, overdue_at)
        select n, 'backlog', false, 'PUBLIC', now(), 'PENDING', '[]', now() + interval '1 day'
        from generate_series(%d, %d) n
        """
            .formatted(first, last));
  }

  /** Sends all at once. The refusal must come while the requests before it are still stuck. */
  private List<Reply> whileLocked(
      String table, List<String> inputs, Function<String, Reply> request, String refusal)
      throws SQLException {
    try (var connection = trial.database();
        var sql = connection.createStatement()) {
      connection.setAutoCommit(false);
      sql.execute("lock table " + table);
      var replies =
          inputs.stream()
              .map(input ->
                  CompletableFuture.supplyAsync(
                      () -> request.apply(input), Thread::startVirtualThread))
              .toList();
      patiently()
          .untilAsserted(() ->
              assertThat(
                      replies.stream()
                          .filter(CompletableFuture::isDone)
                          .map(CompletableFuture::join))
                  .anySatisfy(reply -> assertShed(reply, refusal)));
      connection.rollback();
      return replies.stream().map(CompletableFuture::join).toList();
    }
  }

  private static void assertShed(Reply reply, String cause) {
    assertThat(reply.expect(503).at("/error/message")).contains(cause);
    assertThat(reply.header("Retry-After")).isNotNull();
  }
}
