package io.muster.system.bench;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.muster.system.harness.Checkout;
import io.muster.system.harness.Stack;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What all of a stack's processes used: CPU over some time, and resident memory at its end. */
public record Usage(Duration cpu, long residentMegabytes) {
  /** Starts counting. The supplier gives the usage up to when it is called. */
  public static Supplier<Usage> meter(Stack stack) {
    var before = cpuByPid(stack);
    return () -> {
      var cpu =
          cpuByPid(stack).entrySet().stream()
              .map(now -> now.getValue().minus(before.getOrDefault(now.getKey(), Duration.ZERO)))
              .filter(Duration::isPositive)
              .reduce(Duration.ZERO, Duration::plus);
      return new Usage(cpu, residentMegabytes(stack));
    };
  }

  /** Shared pages count once for each process that has them, so this errs on the high side. */
  public static long residentMegabytes(Stack stack) {
    var pids = processes(stack).map(process -> Long.toString(process.pid())).collect(joining(","));
    var kibibytes = Checkout.run(new ProcessBuilder("ps", "-o", "rss=", "-p", pids)).out().lines();
    return kibibytes.mapToLong(line -> Long.parseLong(line.strip())).sum() * 1024 / 1_000_000;
  }

  private static Map<Long, Duration> cpuByPid(Stack stack) {
    return processes(stack)
        .collect(
            toMap(
                ProcessHandle::pid,
                process -> process.info().totalCpuDuration().orElse(Duration.ZERO)));
  }

  private static Stream<ProcessHandle> processes(Stack stack) {
    var launcher = stack.launch().process().toHandle();
    return Stream.concat(Stream.of(launcher), launcher.descendants());
  }
}
