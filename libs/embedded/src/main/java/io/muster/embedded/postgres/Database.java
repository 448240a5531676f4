package io.muster.embedded.postgres;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;

/** Where a PostgreSQL database is, and how to log in to it. */
public record Database(String host, int port, String name, String user, String password) {
  public String jdbcUrl() {
    return "jdbc:" + url();
  }

  public Connection connect() throws SQLException {
    return DriverManager.getConnection(jdbcUrl(), user, password);
  }

  /** The Quarkus settings that point a service here. */
  public Map<String, String> settings() {
    return Map.of(
        "quarkus.datasource.jdbc.url",
        jdbcUrl(),
        "quarkus.datasource.reactive.url",
        url(),
        "quarkus.datasource.username",
        user,
        "quarkus.datasource.password",
        password);
  }

  /** As a superuser, creates another database and its owner, unless they exist. */
  public void create(Database other) throws SQLException {
    try (var connection = connect();
        var sql = connection.createStatement()) {
      var role = sql.enquoteIdentifier(other.user, true);
      var database = sql.enquoteIdentifier(other.name, true);
      if (!finds(connection, "SELECT FROM pg_roles WHERE rolname = ?", other.user)) {
        sql.execute(
            "CREATE ROLE " + role + " LOGIN PASSWORD " + sql.enquoteLiteral(other.password));
      }
      if (!finds(connection, "SELECT FROM pg_database WHERE datname = ?", other.name)) {
        sql.execute("CREATE DATABASE " + database + " OWNER " + role);
      }
      sql.execute("REVOKE CONNECT ON DATABASE " + database + " FROM PUBLIC");
    }
  }

  @Override
  public String toString() {
    return url();
  }

  private String url() {
    return "postgresql://" + host + ":" + port + "/" + name;
  }

  private static boolean finds(Connection connection, String query, String name)
      throws SQLException {
    try (var statement = connection.prepareStatement(query)) {
      statement.setString(1, name);
      try (var rows = statement.executeQuery()) {
        return rows.next();
      }
    }
  }
}
