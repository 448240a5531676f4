package io.muster.system.deploy;

import io.muster.embedded.Loopback;
import io.muster.system.harness.Daemon;
import io.muster.system.harness.Programs;
import io.muster.testing.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The real Traefik, with one entry point on loopback. */
record Traefik(Daemon daemon, int port) implements AutoCloseable {
  static Traefik start(Map<String, String> environment, String... providerOptions) {
    int port = Loopback.freePort();
    var arguments = new ArrayList<>(List.of(Programs.require("traefik").toString()));
    arguments.add("--global.checknewversion=false");
    arguments.add("--entrypoints.web.address=" + Loopback.HOST + ":" + port);
    arguments.addAll(List.of(providerOptions));
    var command = new ProcessBuilder(arguments);
    command.environment().clear();
    command.environment().putAll(environment);
    return new Traefik(Daemon.start(command, Scratch.folder("traefik").resolve("log")), port);
  }

  @Override
  public void close() {
    daemon.close();
  }
}
