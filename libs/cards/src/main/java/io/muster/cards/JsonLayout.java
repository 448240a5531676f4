package io.muster.cards;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import java.io.UncheckedIOException;

/** Writes trees as text. */
public final class JsonLayout {
  private static final ObjectWriter WRITER = new ObjectMapper().writer();
  private static final DefaultIndenter TWO_SPACES = new DefaultIndenter("  ", "\n");

  private JsonLayout() {}

  /** As most editors and {@code JSON.stringify(value, null, 2)} lay it out, with a last newline. */
  public static String indented(JsonNode tree) {
    var separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    var printer =
        new DefaultPrettyPrinter(separators)
            .withObjectIndenter(TWO_SPACES)
            .withArrayIndenter(TWO_SPACES);
    return write(WRITER.with(printer), tree) + "\n";
  }

  /** One spelling for equal trees. Unlike RFC 8785 it keeps numbers exactly, so all have one. */
  static String sorted(JsonNode tree) {
    return write(WRITER.with(JsonNodeFeature.WRITE_PROPERTIES_SORTED), tree);
  }

  private static String write(ObjectWriter writer, JsonNode tree) {
    try {
      return writer.writeValueAsString(tree);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
