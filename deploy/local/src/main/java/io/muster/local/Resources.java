package io.muster.local;

import io.muster.api.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** The data files inside the launcher's jar. */
public final class Resources {
  private Resources() {}

  public static <T> List<T> list(String name, Class<T[]> type) {
    try (var json = Resources.class.getResourceAsStream(name)) {
      return List.of(Json.MAPPER.readValue(json, type));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
