package io.muster.batches;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs statements on a connection that the caller owns. */
public final class Sql {

  /** Makes a value of the current row. */
  @FunctionalInterface
  public interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** The values of a statement's placeholders. */
  public record Params(List<@Nullable Object> inOrder) {}

  private final Connection connection;

  public Sql(Connection connection) {
    this.connection = connection;
  }

  public static Params params(@Nullable Object... inOrder) {
    return new Params(Arrays.<@Nullable Object>asList(inOrder));
  }

  /** Statements that give no rows may come before the one that does, and share its round trip. */
  public <T> List<T> query(String statement, Params params, RowReader<T> reader)
      throws SQLException {
    try (var prepared = connection.prepareStatement(statement)) {
      bind(prepared, params);
      var hasRows = prepared.execute();
      while (!hasRows && prepared.getUpdateCount() >= 0) {
        hasRows = prepared.getMoreResults();
      }
      try (var rows = prepared.getResultSet()) {
        var result = new ArrayList<T>();
        while (rows.next()) {
          result.add(reader.read(rows));
        }
        return result;
      }
    }
  }

  /** Gives the number of rows that the first statement changed. */
  public int update(String statements, Params params) throws SQLException {
    try (var prepared = connection.prepareStatement(statements)) {
      bind(prepared, params);
      return prepared.executeUpdate();
    }
  }

  /** Runs a statement for each item, in one round trip. Gives the rows that each changed. */
  public <T> int[] forEach(List<T> items, String statement, Function<T, Params> params)
      throws SQLException {
    if (items.isEmpty()) {
      return new int[0];
    }
    try (var prepared = connection.prepareStatement(statement)) {
      for (var item : items) {
        bind(prepared, params.apply(item));
        prepared.addBatch();
      }
      return prepared.executeBatch();
    }
  }

  /**
   * The items' rows as one array for each column, which {@code unnest} makes rows of again. Bytes
   * make a {@code bytea[]}, and all else a {@code text[]}. There must be at least one item.
   */
  public static <T> Params columns(List<T> items, Function<T, Params> row) {
    var rows = items.stream().map(item -> row.apply(item).inOrder()).toList();
    var columns = new ArrayList<@Nullable Object>();
    for (int column = 0; column < rows.getFirst().size(); column++) {
      columns.add(arrayOf(rows, column));
    }
    return new Params(columns);
  }

  private static Object arrayOf(List<List<@Nullable Object>> rows, int column) {
    var isBytes = rows.stream().anyMatch(row -> row.get(column) instanceof byte[]);
    @Nullable Object[] array = isBytes ? new byte[rows.size()][] : new String[rows.size()];
    for (int i = 0; i < array.length; i++) {
      var value = rows.get(i).get(column);
      array[i] = isBytes || value == null ? value : value.toString();
    }
    return array;
  }

  public static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
    var time = row.getObject(column, OffsetDateTime.class);
    return time == null ? null : time.toInstant();
  }

  private static void bind(PreparedStatement statement, Params params) throws SQLException {
    var index = 1;
    for (var value : params.inOrder()) {
      statement.setObject(
          index++, value instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : value);
    }
  }
}
