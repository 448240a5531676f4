package io.muster.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Reads and writes the files that a command names. {@code -} is standard input or output. */
public record LocalFiles(Environment environment) {
  private static final int MAX_BYTES = 16 * 1024 * 1024;

  public static boolean isStandardStream(Path file) {
    return file.toString().equals("-");
  }

  public boolean exists(Path file) {
    return Files.exists(resolve(file));
  }

  public boolean isFile(Path file) {
    return Files.isRegularFile(resolve(file));
  }

  public boolean areSame(Path one, Path other) {
    try {
      return !isStandardStream(one)
          && Files.isSameFile(
              resolve(one).toAbsolutePath().normalize(),
              resolve(other).toAbsolutePath().normalize());
    } catch (IOException missing) {
      return false;
    }
  }

  public byte[] read(Path file) {
    var bytes = readPast(file, MAX_BYTES);
    if (bytes.length > MAX_BYTES) {
      throw Failure.usage(file + " is over 16 MiB.");
    }
    return bytes;
  }

  /** At most one byte more than the limit, which is enough to tell that a file is over it. */
  public byte[] readPast(Path file, int limit) {
    try (var in = isStandardStream(file) ? environment.in() : Files.newInputStream(resolve(file))) {
      return in.readNBytes(limit + 1);
    } catch (IOException e) {
      throw failure("read", file, e);
    }
  }

  /** UTF-8, less a byte-order mark. */
  public String text(Path file) {
    try {
      var text = UTF_8.newDecoder().decode(ByteBuffer.wrap(read(file))).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw Failure.usage(file + " is not UTF-8 text. Save it as UTF-8.");
    }
  }

  public void write(Path file, byte[] content) {
    try {
      Files.write(withFolder(file), content);
    } catch (IOException e) {
      throw failure("write", file, e);
    }
  }

  /** Writes a secret, which nobody else can read at any moment: temporary files have mode 600. */
  public void writePrivate(Path file, byte[] content) {
    try {
      var target = withFolder(file);
      var draft = Files.createTempFile(target.getParent(), ".muster", null);
      try {
        Files.move(Files.write(draft, content), target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw failure("write", file, e);
    }
  }

  private Path withFolder(Path file) throws IOException {
    var target = resolve(file).toAbsolutePath();
    if (target.getParent() != null) {
      Files.createDirectories(target.getParent());
    }
    return target;
  }

  private Path resolve(Path file) {
    return environment.folder().resolve(file);
  }

  private static Failure failure(String verb, Path file, IOException cause) {
    var reason =
        switch (cause) {
          case NoSuchFileException _ -> "no such file or folder";
          case AccessDeniedException _ -> "permission denied";
          default -> cause.getMessage();
        };
    return Failure.usage("Cannot " + verb + " " + file + ": " + reason + ".");
  }
}
