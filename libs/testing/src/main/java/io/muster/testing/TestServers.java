package io.muster.testing;

import io.muster.embedded.Server;
import io.muster.embedded.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;

/** Where the servers of tests come from: Maven artifacts, or containers on request. */
final class TestServers {
  private TestServers() {}

  static boolean inContainers() {
    return Boolean.getBoolean("muster.containers");
  }

  static void run(Server server) throws IOException, InterruptedException {
    var process = Scratch.closeAtExit(ServerProcess.start(server));
    try {
      process.awaitReadyUnless(() -> false);
    } catch (IOException e) {
      throw new IOException(Files.readString(server.log()), e);
    }
  }
}
