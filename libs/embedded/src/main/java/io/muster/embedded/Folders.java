package io.muster.embedded;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;

/** Writes files that only their owner can read, and that no reader sees half written. */
public final class Folders {
  private Folders() {}

  public static Path createPrivate(Path folder) throws IOException {
    return Files.createDirectories(
        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  public static Path replace(Path file, String text) throws IOException {
    return Files.move(draft(file, text), file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Of several processes that race to create the file, all get the same text. */
  public static String readOrCreate(Path file, Supplier<String> text) throws IOException {
    if (!Files.exists(file)) {
      var draft = draft(file, "");
      try {
        Files.writeString(draft, text.get(), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.createLink(file, draft);
      } catch (FileAlreadyExistsException _) {
        // The other process won.
      } finally {
        Files.delete(draft);
      }
    }
    return Files.readString(file);
  }

  public static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      PathUtils.deleteDirectory(folder);
    }
  }

  private static Path draft(Path file, String text) throws IOException {
    var folder = createPrivate(file.toAbsolutePath().resolveSibling(""));
    return Files.writeString(Files.createTempFile(folder, ".draft", ""), text);
  }
}
