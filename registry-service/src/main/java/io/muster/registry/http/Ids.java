package io.muster.registry.http;

import io.muster.web.ApiException;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Reads the ids in paths. */
public final class Ids {

  // UUID.fromString also takes "1-1-1-1-1", which would give one resource many names.
  private static final Pattern UUID_TEXT =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private Ids() {}

  public static UUID parse(String text) {
    return read(text)
        .orElseThrow(
            () -> ApiException.notFound("The id in the path is not a UUID, so it names nothing."));
  }

  public static Optional<UUID> read(String text) {
    return UUID_TEXT.matcher(text).matches()
        ? Optional.of(UUID.fromString(text))
        : Optional.empty();
  }
}
