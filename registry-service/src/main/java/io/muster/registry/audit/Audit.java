package io.muster.registry.audit;

import static io.muster.batches.Sql.params;

import io.muster.api.AuditPage;
import io.muster.api.AuditPage.AuditRecord;
import io.muster.registry.access.Caller;
import io.muster.registry.storage.Reads;
import io.muster.registry.storage.Statements;
import io.muster.web.Query;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.Tuple;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The permanent record of who changed what, written in the transaction of the change. */
@Singleton
public class Audit {

  public enum Action {
    PUBLISH,
    PATCH,
    YANK,
    CHECK_INTEGRITY,
    ADD_OWNER,
    REMOVE_OWNER,
    TRANSFER,
    SET_SIGNING,
    ASSIGN_ORIGIN,
    RELEASE_ORIGIN,
    DELIST,
    RELIST,
    PURGE_VERSION,
    BLOCK_HOST,
    UNBLOCK_HOST,
    RESOLVE_REPORT,
    REPUBLISH_CATALOG,
    REPLAY_DEAD_LETTERS,
    ROTATE_KEY,
    START_PROOF,
    WITHDRAW_PROOF,
    APPROVE_ACCOUNT,
    REVOKE_ACCOUNT
  }

  private static final int PAGE = 100;

  private final Statements database;
  private final Reads reads;
  private final Clock clock;

  Audit(Statements database, Reads reads, Clock clock) {
    this.database = database;
    this.reads = reads;
    this.clock = clock;
  }

  /** One line of the record. */
  public record Deed(Caller caller, Action action, Object target, String detail) {}

  public void record(Caller caller, Action action, Object target, String detail) {
    record(List.of(new Deed(caller, action, target, detail)));
  }

  public void record(List<Deed> deeds) {
    var now = clock.instant();
    database.updateAll(
        deeds,
        """
        insert into audit (at, issuer, subject, action, target, detail) select * from unnest(
          ?::timestamptz[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[])
        """,
        deed ->
            params(
                now,
                deed.caller().issuer(),
                deed.caller().subject(),
                deed.action().name().toLowerCase(Locale.ROOT),
                deed.target().toString(),
                deed.detail()));
  }

  /** The page that the query's {@code before} asks for, about one target or all. */
  public AuditPage page(@Nullable String target, Query query) {
    var arguments = Tuple.of(query.positive("before", Long.MAX_VALUE), (long) PAGE);
    var sql = "select * from audit where id < $1 order by id desc limit $2";
    if (target != null) {
      arguments.addString(target);
      sql = "select * from audit where target = $3 and id < $1 order by id desc limit $2";
    }
    var records = reads.all(sql, arguments, Audit::toRecord).await().indefinitely();
    return new AuditPage(records, records.size() < PAGE ? null : records.getLast().id());
  }

  private static AuditRecord toRecord(Row row) {
    return new AuditRecord(
        row.getLong("id"),
        row.getOffsetDateTime("at").toInstant(),
        row.getString("issuer"),
        row.getString("subject"),
        row.getString("action"),
        row.getString("target"),
        row.getString("detail"));
  }
}
