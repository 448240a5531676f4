package io.muster.signatures;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cards.JsonDocument;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Map;

/**
 * RFC 8785, the JSON Canonicalization Scheme. Jackson escapes strings as the RFC does and the JDK
 * finds a double's shortest digits, which leaves the order of keys and the layout of numbers. The
 * RFC's own Java library hangs on some numbers, so it serves only as the tests' reference.
 */
public final class CanonicalJson {
  private static final JsonFactory WRITERS =
      JsonFactory.builder().disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE).build();

  private CanonicalJson() {}

  /**
   * The canonical bytes of a whole document.
   *
   * @throws NotCanonicalizableException with the cause
   */
  public static byte[] of(JsonDocument document) {
    return of(exactRoot(document));
  }

  /** The tree, provided that it says just what the text did. */
  static JsonNode exactRoot(JsonDocument document) {
    if (document.flaw().isPresent()) {
      throw new NotCanonicalizableException(document.flaw().get());
    }
    return document.root();
  }

  static byte[] of(JsonNode tree) {
    var text = new StringWriter(2048);
    try (var out = WRITERS.createGenerator(text)) {
      write(tree, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().getBytes(UTF_8);
  }

  private static void write(JsonNode node, JsonGenerator out) throws IOException {
    switch (node.getNodeType()) {
      case OBJECT -> {
        var members = new ArrayList<>(node.properties());
        members.sort(Map.Entry.comparingByKey());
        out.writeStartObject();
        for (var member : members) {
          out.writeFieldName(member.getKey());
          write(member.getValue(), out);
        }
        out.writeEndObject();
      }
      case ARRAY -> {
        out.writeStartArray();
        for (var element : node) {
          write(element, out);
        }
        out.writeEndArray();
      }
      case STRING -> out.writeString(node.textValue());
      case NUMBER -> out.writeNumber(node.isInt() ? node.asText() : number(node));
      case BOOLEAN -> out.writeBoolean(node.booleanValue());
      default -> out.writeNull();
    }
  }

  /** Section 3.2.2.3: as ECMAScript writes the nearest double. */
  private static String number(JsonNode node) {
    var exact = node.decimalValue();
    if (exact.signum() == 0) {
      return "0";
    }
    double nearest = exact.doubleValue();
    // Implementations disagree on subnormals.
    if (Double.isInfinite(nearest) || Math.abs(nearest) < Double.MIN_NORMAL) {
      throw new NotCanonicalizableException("a number outside the range of a double");
    }
    var shortest = BigDecimal.valueOf(nearest).stripTrailingZeros();
    // Rounding would let an id or an amount be edited under a valid signature.
    if (node.isIntegralNumber() && shortest.compareTo(exact) != 0) {
      throw new NotCanonicalizableException("an integer with more digits than a double keeps");
    }
    int exponent = shortest.precision() - shortest.scale() - 1;
    if (exponent >= -6 && exponent < 21) {
      return shortest.toPlainString();
    }
    return shortest.scaleByPowerOfTen(-exponent).toPlainString()
        + (exponent < 0 ? "e" : "e+")
        + exponent;
  }
}
