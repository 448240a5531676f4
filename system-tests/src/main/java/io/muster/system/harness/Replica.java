package io.muster.system.harness;

import io.muster.embedded.Jvm;
import io.muster.embedded.Loopback;
import io.muster.testing.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One more process of a running stack's service. */
public final class Replica {
  private Replica() {}

  /** With the service's own settings, but for the port and these {@code key=value} pairs. */
  public static Launch of(Stack stack, String service, String... settings) {
    var jar = Checkout.ROOT.resolve(service + "-service/target/quarkus-app/quarkus-run.jar");
    var arguments = new ArrayList<>(List.of("-Dquarkus.http.port=" + Loopback.freePort()));
    Stream.of(settings).map(setting -> "-D" + setting).forEach(arguments::add);
    arguments.addAll(List.of("-XX:TieredStopAtLevel=1", "-jar", jar.toString()));
    var command = Jvm.command(stack.data().folderOf(service), arguments);
    return Scratch.closeAtExit(Launch.start(command, Scratch.folder("replica").resolve("log")));
  }
}
