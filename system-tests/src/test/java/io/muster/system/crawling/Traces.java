package io.muster.system.crawling;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.muster.system.harness.Stack;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for a text in every topic, table and log of a stack, however it is encoded there. */
final class Traces {
  private final Stack stack;
  private final List<String> spellings;
  private final Set<String> places = new TreeSet<>();

  private Traces(Stack stack, String text) {
    this.stack = stack;
    // Events hold bytes as base64, PostgreSQL prints them as hex, and the outbox holds events.
    var asText = Stream.concat(Stream.of(text), base64Forms(text)).toList();
    spellings = Stream.concat(asText.stream(), asText.stream().map(Traces::hex)).toList();
  }

  /** The places that hold the text, such as "table registry.listings". */
  static Set<String> of(String text, Stack stack) throws SQLException {
    var traces = new Traces(stack, text);
    traces.searchTopics();
    traces.searchTables("registry");
    traces.searchTables("crawler");
    stack
        .runFile()
        .processes()
        .keySet()
        .forEach(name -> traces.search("log " + name, stack.log(name)));
    return traces.places;
  }

  private void searchTopics() {
    for (var record : stack.kafka().records()) {
      var value = record.value() == null ? "" : new String(record.value(), ISO_8859_1);
      search("topic " + record.topic(), record.key() + value);
    }
  }

  private void searchTables(String service) throws SQLException {
    try (var database = stack.database(service).connect()) {
      for (var table :
          column(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")) {
        column(database, "SELECT t::text FROM " + table + " t")
            .forEach(row -> search("table " + service + "." + table, row));
      }
    }
  }

  private void search(String place, String content) {
    if (spellings.stream().anyMatch(content::contains)) {
      places.add(place);
    }
  }

  private static List<String> column(Connection database, String query) throws SQLException {
    try (var statement = database.createStatement();
        var rows = statement.executeQuery(query)) {
      var values = new ArrayList<String>();
      while (rows.next()) {
        values.add(rows.getString(1));
      }
      return values;
    }
  }

  /** Base64 depends on where in a group of three bytes the text starts. */
  private static Stream<String> base64Forms(String text) {
    return IntStream.range(0, 3)
        .mapToObj(skip -> text.substring(skip, skip + (text.length() - skip) / 3 * 3))
        .map(groups -> Base64.getEncoder().encodeToString(groups.getBytes(ISO_8859_1)));
  }

  private static String hex(String text) {
    return HexFormat.of().formatHex(text.getBytes(ISO_8859_1));
  }
}
