package io.muster.registry.storage;

import io.muster.batches.Sql;
import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Plain SQL, for writes that are too frequent to pay for the ORM. It joins the current transaction
 * if there is one, but does not see changes to entities that are not flushed yet.
 */
@Singleton
public class Statements {
  /** Statements that are yet to be sent. */
  private static final class Script {
    private StringJoiner text = new StringJoiner(";");
    private final List<@Nullable Object> values = new ArrayList<>();

    void add(String statement, Sql.Params params) {
      text.add(statement);
      values.addAll(params.inOrder());
    }
  }

  @FunctionalInterface
  private interface Sending<T> {
    T send(Sql sql, String text, Sql.Params params) throws SQLException;
  }

  private static final ScopedValue<Script> HELD_BACK = ScopedValue.newInstance();

  private final DataSource database;

  Statements(DataSource database) {
    this.database = database;
  }

  /** Saves round trips: the work's updates are sent with its next query, or else when it ends. */
  public <T> T together(Supplier<T> work) {
    var script = new Script();
    var result = ScopedValue.where(HELD_BACK, script).call(work::get);
    if (script.text.length() > 0) {
      send(script, Sql::update);
    }
    return result;
  }

  public <T> List<T> query(String statement, Sql.Params params, Sql.RowReader<T> reader) {
    var script = HELD_BACK.orElse(new Script());
    script.add(statement, params);
    return send(script, (sql, text, all) -> sql.query(text, all, reader));
  }

  public void update(String statement, Sql.Params params) {
    var script = HELD_BACK.orElse(new Script());
    script.add(statement, params);
    if (!HELD_BACK.isBound()) {
      send(script, Sql::update);
    }
  }

  /** One statement for any number of items. It takes their rows as {@link Sql#columns}. */
  public <T> void updateAll(List<T> items, String statement, Function<T, Sql.Params> row) {
    if (!items.isEmpty()) {
      update(statement, Sql.columns(items, row));
    }
  }

  private <T> T send(Script script, Sending<T> sending) {
    try (var connection = database.getConnection()) {
      return sending.send(
          new Sql(connection), script.text.toString(), new Sql.Params(script.values));
    } catch (SQLException e) {
      throw new PersistenceException(e);
    } finally {
      script.text = new StringJoiner(";");
      script.values.clear();
    }
  }
}
