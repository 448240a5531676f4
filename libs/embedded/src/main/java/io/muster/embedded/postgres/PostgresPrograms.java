package io.muster.embedded.postgres;

import com.sun.security.auth.module.UnixSystem;
import io.muster.embedded.Folders;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;

/** PostgreSQL's executables, unpacked from the class path on first use. */
final class PostgresPrograms {
  private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
  private static final String PLATFORM =
      (MAC ? "darwin" : "linux")
          + (System.getProperty("os.arch").equals("aarch64") ? "-arm_64" : "-x86_64");

  private final Path cache;

  PostgresPrograms(Path cache) {
    this.cache = cache;
  }

  ProcessBuilder command(String program, String... arguments) throws IOException {
    var command = new ArrayList<String>();
    // PostgreSQL refuses to run as root. In a new user namespace it has no privileges, yet it can
    // still reach root's own files.
    if (!MAC && new UnixSystem().getUid() == 0) {
      command.addAll(List.of("unshare", "--user"));
    }
    command.add(home().resolve("bin").resolve(program).toString());
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command);
    builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
    builder.environment().put("LC_ALL", "C");
    return builder;
  }

  private synchronized Path home() throws IOException {
    var archive = PostgresPrograms.class.getResource("/postgres-" + PLATFORM + ".txz");
    if (archive == null) {
      throw new IOException("this build has no PostgreSQL for " + PLATFORM);
    }
    // The size tells one release's archive from the next.
    var home = cache.resolve(PLATFORM + "-" + archive.openConnection().getContentLengthLong());
    if (!Files.exists(home)) {
      var draft = Files.createTempDirectory(Folders.createPrivate(cache), ".draft");
      try (var bytes = archive.openStream()) {
        unpack(bytes, draft);
        Files.move(draft, home);
      } finally {
        Folders.delete(draft);
      }
    }
    return home;
  }

  private static void unpack(InputStream archive, Path folder) throws IOException {
    var tar =
        new TarArchiveInputStream(new XZCompressorInputStream(new BufferedInputStream(archive)));
    for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
      var file = entry.resolveIn(folder);
      if (entry.isDirectory()) {
        continue;
      }
      Files.createDirectories(file.resolveSibling(""));
      if (entry.isSymbolicLink()) {
        Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
      } else {
        Files.copy(tar, file);
        file.toFile().setExecutable(true);
      }
    }
  }
}
