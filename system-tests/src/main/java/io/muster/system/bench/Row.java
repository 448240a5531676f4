package io.muster.system.bench;

/** One thing that the benchmark measures. Add a new one to {@link Benchmark#ROWS}. */
public interface Row {
  /** The name that {@code --only} takes. */
  String name();

  /** Measures, and adds one or more lines to {@link Bench#report()}. */
  void run(Bench bench) throws Exception;
}
