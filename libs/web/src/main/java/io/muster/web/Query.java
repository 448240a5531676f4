package io.muster.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.ext.web.RoutingContext;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** A request's query parameters. Each bad value is a 400 that names its parameter. */
public final class Query {

  private static final int MAX_PARAMETERS = 100;
  private static final Pattern WHOLE_NUMBER = Pattern.compile("[0-9]+");
  private static final BigInteger LONG_MAX = BigInteger.valueOf(Long.MAX_VALUE);

  private final Map<String, List<String>> parameters;

  public Query(Map<String, List<String>> parameters) {
    if (parameters.values().stream().mapToInt(List::size).sum() > MAX_PARAMETERS) {
      throw ApiException.badRequest(
          "invalid_parameter", "A request may have " + MAX_PARAMETERS + " parameters at most.");
    }
    this.parameters = parameters;
  }

  public static Query of(RoutingContext context) {
    var uri = context.request().uri();
    return new Query(
        new QueryStringDecoder(uri, UTF_8, true, MAX_PARAMETERS + 1, true).parameters());
  }

  /** Refuses any other parameter, since ignoring a misspelt filter gives unrelated results. */
  public Query allowing(Set<String> known) {
    for (var name : parameters.keySet()) {
      if (!known.contains(name)) {
        var hint =
            known.isEmpty()
                ? "This route takes none."
                : "This route takes " + String.join(", ", new TreeSet<>(known)) + ".";
        throw ApiException.badRequest(
            "unknown_parameter", "The parameter '" + name + "' is unknown. " + hint);
      }
    }
    return this;
  }

  public List<String> all(String name) {
    var values = parameters.getOrDefault(name, List.of());
    for (var value : values) {
      if (value.indexOf('\0') >= 0) {
        throw ApiException.badParameter(name, "holds a NUL character");
      }
    }
    return values;
  }

  public Optional<String> optional(String name) {
    var values = all(name);
    if (values.size() > 1) {
      throw ApiException.badParameter(name, "may be given only once");
    }
    return values.stream().findFirst();
  }

  public String required(String name) {
    return optional(name)
        .filter(value -> !value.isBlank())
        .orElseThrow(() -> ApiException.badParameter(name, "is missing"));
  }

  public long positive(String name, long whenAbsent) {
    return atLeast(1, name, whenAbsent);
  }

  /** A number too large for a long is the largest long. */
  public long atLeast(long least, String name, long whenAbsent) {
    var text = optional(name);
    if (text.isEmpty()) {
      return whenAbsent;
    }
    return text.filter(WHOLE_NUMBER.asMatchPredicate())
        .map(digits -> new BigInteger(digits).min(LONG_MAX).longValueExact())
        .filter(number -> number >= least)
        .orElseThrow(
            () -> ApiException.badParameter(name, "must be a whole number, " + least + " or more"));
  }

  public boolean flag(String name) {
    var text = optional(name).orElse("false");
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw ApiException.badParameter(name, "must be true or false");
    }
    return Boolean.parseBoolean(text);
  }
}
