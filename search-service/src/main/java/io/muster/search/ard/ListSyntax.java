package io.muster.search.ard;

import io.muster.search.query.Order;
import io.muster.search.query.SearchBuilder;
import io.muster.web.ApiException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.regex.Pattern;

/** The {@code filter} and {@code orderBy} of ARD's list (section 7.4 and appendix A). */
final class ListSyntax {
  private static final int MOST_CLAUSES = 10;
  private static final Pattern CLAUSE =
      Pattern.compile(
          "(?i)\\G\\s*([\\w.]+)\\s*([=>])\\s*(?:'([^']*)'|\"([^\"]*)\"|([^\\s'\"]+))(?:\\s+AND\\s+(?=\\S)|\\s*\\z)");
  private static final Pattern BY_NAME = Pattern.compile("(?i)(displayName|name)( +ASC)?");
  private static final Pattern NEWEST_FIRST = Pattern.compile("(?i)updated_?At +DESC");

  private ListSyntax() {}

  static void filter(String expression, SearchBuilder search) {
    var clause = CLAUSE.matcher(expression);
    for (int count = 0; count < MOST_CLAUSES && clause.find(); count++) {
      var field = clause.group(1);
      var value = clause.group(clause.start(3) >= 0 ? 3 : clause.start(4) >= 0 ? 4 : 5);
      if (field.equals("updatedAfter")) {
        search.updatedAfter(time(value));
      } else {
        EntrySearch.narrow(
            search,
            field,
            field.equals("displayName") ? List.of(value) : List.of(value.split(" *, *", -1)));
        if (clause.group(2).equals(">")) {
          throw ApiException.badParameter("filter", "may use > only with updatedAfter");
        }
      }
      if (clause.end() == expression.length()) {
        return;
      }
    }
    throw ApiException.badParameter(
        "filter",
        "must be up to "
            + MOST_CLAUSES
            + " clauses, as in publisherId = 'a.example,b.example' AND updatedAfter > '2027-01-01'");
  }

  static Order order(String orderBy) {
    if (BY_NAME.matcher(orderBy.strip()).matches()) {
      return Order.NAME;
    }
    if (NEWEST_FIRST.matcher(orderBy.strip()).matches()) {
      return Order.UPDATED;
    }
    throw ApiException.badParameter("orderBy", "must be displayName, or updatedAt DESC");
  }

  private static Instant time(String text) {
    try {
      return text.contains("T")
          ? Instant.parse(text)
          : LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
    } catch (DateTimeParseException e) {
      throw ApiException.badParameter(
          "filter", "needs an ISO 8601 date or time after updatedAfter");
    }
  }
}
