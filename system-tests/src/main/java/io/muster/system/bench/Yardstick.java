package io.muster.system.bench;

import static io.muster.system.harness.Patience.eventually;

import io.muster.embedded.Loopback;
import io.muster.system.harness.Programs;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** One nginx worker serving a 1 KB file. Rates are compared with it, since machines differ. */
final class Yardstick {
  private Yardstick() {}

  /** Requests a second. */
  static double measure(Options options) throws IOException {
    var folder = Scratch.folder("nginx");
    int port = Loopback.freePort();
    Files.writeString(folder.resolve("file"), "x".repeat(1024));
    Files.writeString(folder.resolve("nginx.conf"), configuration(port));
    var program = Programs.find("nginx").orElseThrow().toString();
    var nginx =
        new ProcessBuilder(program, "-p", folder.toString(), "-c", "nginx.conf", "-e", "stderr")
            .inheritIO()
            .start();
    Scratch.closeAtExit(nginx::destroy);
    try {
      eventually().until(() -> Loopback.accepts(port));
      var wrk = new Wrk(List.of("summary.lua"), "http://" + Loopback.HOST + ":" + port + "/file");
      wrk.run(1);
      var summary = wrk.run(options.seconds);
      return (summary.answers() - summary.wrong()) * 1e6 / summary.micros();
    } finally {
      nginx.destroy();
      nginx.onExit().join();
    }
  }

  private static String configuration(int port) {
    return """
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      keepalive_requests 100000000;
      client_body_temp_path temp;
      proxy_temp_path temp;
      fastcgi_temp_path temp;
      uwsgi_temp_path temp;
      scgi_temp_path temp;
      server { listen %s:%d; root .; }
    }
    """
        .formatted(Loopback.HOST, port);
  }
}
