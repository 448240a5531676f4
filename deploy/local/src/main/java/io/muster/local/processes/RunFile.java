package io.muster.local.processes;

import com.fasterxml.jackson.core.JacksonException;
import io.muster.api.Json;
import io.muster.embedded.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps run.json current: which processes run, and on which ports. */
public final class RunFile {
  private static final Duration TIME_TO_END = Duration.ofSeconds(10);

  /** The file's content. */
  public record Run(@Nullable Launcher launcher, Map<String, Child> processes) {}

  /** The process that supervises the others, and serves the gateway and the issuer. */
  public record Launcher(long pid, int port, int tlsPort, int issuerPort) {}

  /** A supervised process. */
  public record Child(long pid, int port) {}

  private final Map<String, Child> children = new TreeMap<>();
  private final Path path;
  private @Nullable Launcher launcher;

  public RunFile(Path path) {
    this.path = path;
  }

  public Run read() throws IOException {
    return Json.MAPPER.readValue(path.toFile(), Run.class);
  }

  /** Ends what a killed launcher left running. The caller holds the data folder's lock. */
  public void endOrphans() throws IOException, InterruptedException {
    var orphans = recorded();
    orphans.stream().filter(this::usesFolder).forEach(ProcessHandle::destroy);
    long deadline = System.nanoTime() + TIME_TO_END.toNanos();
    while (orphans.stream().anyMatch(this::usesFolder)) {
      if (System.nanoTime() - deadline > 0) {
        orphans.stream().filter(this::usesFolder).forEach(ProcessHandle::destroyForcibly);
      }
      Thread.sleep(100);
    }
  }

  synchronized void record(Launcher launcher) throws IOException {
    this.launcher = launcher;
    write();
  }

  synchronized void record(String name, Child child) throws IOException {
    children.put(name, child);
    write();
  }

  synchronized void clear() throws IOException {
    launcher = null;
    children.clear();
    write();
  }

  private List<ProcessHandle> recorded() throws IOException {
    if (!Files.exists(path)) {
      return List.of();
    }
    try {
      return read().processes().values().stream()
          .flatMap(child -> ProcessHandle.of(child.pid()).stream())
          .toList();
    } catch (JacksonException _) {
      // Only a power cut leaves the file torn, and no process outlives that.
      return List.of();
    }
  }

  /** A recorded pid may since have gone to a stranger, which must be left alone. */
  private boolean usesFolder(ProcessHandle process) {
    return process.info().commandLine().orElse("").contains(path.getParent() + "/");
  }

  private void write() throws IOException {
    var writer = Json.MAPPER.writerWithDefaultPrettyPrinter();
    Folders.replace(path, writer.writeValueAsString(new Run(launcher, children)) + "\n");
  }
}
