package io.muster.local;

import io.muster.embedded.Loopback;
import io.muster.local.demo.Demo;
import io.muster.local.processes.RunFile;
import io.muster.local.processes.Supervisor;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "up",
    description = "Run the whole system in the foreground, on loopback only. Ctrl-C stops it.")
final class UpCommand implements Callable<Integer> {
  @Mixin DataOptions data = new DataOptions();
  @Mixin UpOptions options = new UpOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    var folder = data.open();
    try (var _ = folder.lock()) {
      requireFreePorts();
      var runFile = new RunFile(folder.runFile());
      runFile.endOrphans();
      var supervisor = new Supervisor(runFile);
      Runtime.getRuntime().addShutdownHook(new Thread(supervisor::stop));

      try {
        start(folder, supervisor);
        supervisor.awaitStop();
      } finally {
        supervisor.stop();
      }
    } catch (Supervisor.Stopped _) {
      // A signal came during the start, and the shutdown hook does the rest.
    }
    return 0;
  }

  private void start(DataFolder folder, Supervisor supervisor)
      throws IOException, InterruptedException {
    var demo = data.demo ? new Demo(folder.demo()) : null;
    if (demo != null) {
      options.reach(demo.web());
    }
    System.out.println("Starting Muster. Its data and logs are in " + folder.path());
    new LocalSystem(folder, options, supervisor).start();
    if (demo != null) {
      demo.fill(options.publicUrl(), folder.issuerKey());
    }
    System.out.println("Muster is ready at " + options.publicUrl());
    if (demo != null) {
      System.out.print(demo.tour(options.publicUrl(), folder.path()));
    }
  }

  private void requireFreePorts() throws IOException {
    if (options.port == options.tlsPort) {
      throw new IOException("--port and --tls-port must differ.");
    }
    requireFree(options.port, "--port");
    requireFree(options.tlsPort, "--tls-port");
  }

  private static void requireFree(int port, String option) throws IOException {
    if (!Loopback.isFree(port)) {
      var reason = Loopback.accepts(port) ? "is already in use" : "cannot be opened by this user";
      throw new IOException("Port %d %s. Choose another with %s.".formatted(port, reason, option));
    }
  }
}
