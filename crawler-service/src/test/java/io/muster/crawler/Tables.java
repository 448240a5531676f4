package io.muster.crawler;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import javax.sql.DataSource;

/** A look into the crawler's database. */
@Singleton
public class Tables {

  private final DataSource source;

  Tables(DataSource source) {
    this.source = source;
  }

  public void execute(String sql) {
    try (var connection = source.getConnection();
        var statement = connection.createStatement()) {
      statement.execute(sql);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Counts the rows of "table WHERE condition". */
  public int count(String rows) {
    try (var connection = source.getConnection();
        var statement = connection.createStatement();
        var result = statement.executeQuery("SELECT count(*) FROM " + rows)) {
      result.next();
      return result.getInt(1);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
