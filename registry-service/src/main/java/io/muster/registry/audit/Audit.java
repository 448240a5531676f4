package io.muster.registry.audit;

import io.muster.api.AuditPage;
import io.muster.api.AuditPage.AuditRecord;
import io.muster.registry.access.Caller;
import io.muster.registry.storage.Reads;
import io.muster.web.Query;
import io.vertx.sqlclient.Row;
import io.vertx.sqlclient.Tuple;
import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.time.Clock;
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

  private final EntityManager database;
  private final Reads reads;
  private final Clock clock;

  Audit(EntityManager database, Reads reads, Clock clock) {
    this.database = database;
    this.reads = reads;
    this.clock = clock;
  }

  public void record(Caller caller, Action action, Object target, String detail) {
    database
        .createNativeQuery(
            "insert into audit (at, issuer, subject, action, target, detail)"
                + " values (?1, ?2, ?3, ?4, ?5, ?6)")
        .setParameter(1, clock.instant())
        .setParameter(2, caller.issuer())
        .setParameter(3, caller.subject())
        .setParameter(4, action.name().toLowerCase(Locale.ROOT))
        .setParameter(5, target.toString())
        .setParameter(6, detail)
        .executeUpdate();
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
