package io.muster.cards;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A stranger's JSON as a tree, together with what a tree would hide: repeated keys, and anything
 * that had to be altered to fit. Time and memory are linear in the bytes, whatever they hold.
 */
public final class JsonDocument {
  /** Containers below this level are emptied, so that recursion over the tree is safe. */
  private static final int MAX_DEPTH = 200;

  /** Longer numbers become text: they cost quadratic time, and Jackson refuses to read them. */
  private static final int MAX_NUMBER_LENGTH = 900;

  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final JsonFactory PARSERS =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private final IdentityHashMap<JsonNode, List<Map.Entry<String, JsonNode>>> overridden =
      new IdentityHashMap<>(2);
  private final JsonNode root;
  private Optional<String> flaw = Optional.empty();

  private JsonDocument(JsonParser parser) throws IOException {
    if (parser.nextToken() == null) {
      throw new NotJsonException("is empty");
    }
    root = value(parser, 1);
    if (parser.nextToken() != null) {
      throw syntaxError(parser);
    }
  }

  /**
   * Reads one JSON value in UTF-8, after a byte-order mark if there is one.
   *
   * @throws NotJsonException with the place of the fault
   */
  public static JsonDocument parse(byte[] bytes) {
    var text = decode(bytes);
    int start = text.hasRemaining() && text.get(0) == '\uFEFF' ? 1 : 0;
    try (var parser = PARSERS.createParser(text.array(), start, text.limit() - start)) {
      try {
        return new JsonDocument(parser);
      } catch (IOException e) {
        // Jackson's message quotes the text, which may be a secret.
        throw syntaxError(parser);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The same, for callers to whom the place of the fault is of no use. */
  public static Optional<JsonDocument> tryParse(byte[] bytes) {
    try {
      return Optional.of(parse(bytes));
    } catch (NotJsonException e) {
      return Optional.empty();
    }
  }

  /** The last of repeated keys counts, numbers are exact, and lone surrogates are U+FFFD. */
  public JsonNode root() {
    return root;
  }

  /** The first thing that makes the tree differ from the text, such as "a repeated key". */
  public Optional<String> flaw() {
    return flaw;
  }

  /** The members of an object that a later one with the same key replaced. */
  List<Map.Entry<String, JsonNode>> overriddenIn(JsonNode object) {
    return overridden.getOrDefault(object, List.of());
  }

  private JsonNode value(JsonParser parser, int level) throws IOException {
    var token = parser.currentToken();
    if (token.isStructStart() && level > MAX_DEPTH) {
      parser.skipChildren();
      note("more than " + MAX_DEPTH + " levels of nesting");
      return NODES.arrayNode();
    }
    return switch (token) {
      case START_OBJECT -> object(parser, level);
      case START_ARRAY -> array(parser, level);
      case VALUE_STRING -> NODES.textNode(text(parser));
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser);
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
      default -> NODES.nullNode();
    };
  }

  private ObjectNode object(JsonParser parser, int level) throws IOException {
    var object = NODES.objectNode();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      var key = text(parser);
      parser.nextToken();
      var earlier = object.replace(key, value(parser, level + 1));
      if (earlier != null) {
        overridden.computeIfAbsent(object, _ -> new ArrayList<>()).add(Map.entry(key, earlier));
        note("a repeated key");
      }
    }
    return object;
  }

  private ArrayNode array(JsonParser parser, int level) throws IOException {
    var array = NODES.arrayNode();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      array.add(value(parser, level + 1));
    }
    return array;
  }

  private String text(JsonParser parser) throws IOException {
    var text = parser.getText();
    if (SafeText.isWellFormed(text)) {
      return text;
    }
    note("a lone surrogate");
    return SafeText.wellFormed(text);
  }

  private JsonNode number(JsonParser parser) throws IOException {
    var written = parser.getText();
    int exponent = Math.max(written.indexOf('e'), written.indexOf('E'));
    // BigDecimal holds its exponent in an int, which any nine characters fit.
    if (written.length() > MAX_NUMBER_LENGTH || (exponent > 0 && written.length() - exponent > 9)) {
      note("a number of extreme size");
      return NODES.textNode(written);
    }
    return switch (parser.getNumberType()) {
      case INT -> NODES.numberNode(parser.getIntValue());
      case LONG -> NODES.numberNode(parser.getLongValue());
      case BIG_INTEGER -> NODES.numberNode(parser.getBigIntegerValue());
      default -> DecimalNode.valueOf(parser.getDecimalValue());
    };
  }

  private void note(String found) {
    flaw = flaw.or(() -> Optional.of(found));
  }

  private static CharBuffer decode(byte[] bytes) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
    } catch (CharacterCodingException e) {
      throw new NotJsonException("is not UTF-8 text");
    }
  }

  private static NotJsonException syntaxError(JsonParser parser) {
    var place = parser.currentLocation();
    return new NotJsonException(
        "is not valid JSON near line " + place.getLineNr() + ", column " + place.getColumnNr());
  }
}
