package io.muster.system.resilience;

import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.system.harness.Checkout;
import io.muster.system.harness.Stack;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ends a stack's processes in the ways that machines do. */
record Processes(Stack stack) {
  static final List<String> ALL =
      List.of("registry", "crawler", "verifier", "search", "kafka", "postgres");

  /** A process that is down until this is closed. */
  interface Downtime extends AutoCloseable {
    @Override
    void close();
  }

  /** Sends SIGKILL, waiting first for the launcher to restart one that is already dead. */
  void kill(String name) {
    var process =
        eventually()
            .until(
                () -> ProcessHandle.of(stack.process(name).pid()).filter(Processes::runs),
                found -> found.isPresent())
            .orElseThrow();
    process.destroyForcibly();
    eventually().until(() -> !runs(process));
  }

  /** Suspends the launcher meanwhile, which would restart it. The gateway stops with it. */
  Downtime keepDown(String name) {
    signalLauncher("STOP");
    try {
      kill(name);
    } catch (RuntimeException e) {
      signalLauncher("CONT");
      throw e;
    }
    return () -> signalLauncher("CONT");
  }

  /** SIGKILL for the launcher and all under it, then {@code up} on the same folder. */
  void killAllAndStartAgain() {
    var launcher = stack.launch().process().toHandle();
    var all = Stream.concat(Stream.of(launcher), launcher.descendants()).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    stack.launch().process().onExit().join();
    Trial.start(stack);
  }

  Map<String, Long> pids() {
    return ALL.stream().collect(Collectors.toMap(name -> name, name -> stack.process(name).pid()));
  }

  // A process that nobody has reaped yet still counts as alive, but has no command line.
  private static boolean runs(ProcessHandle process) {
    return process.info().commandLine().isPresent();
  }

  private void signalLauncher(String signal) {
    var command = "kill -" + signal + " " + stack.launch().process().pid();
    assertThat(Checkout.run(new ProcessBuilder("sh", "-c", command)).status()).isZero();
  }
}
