package io.muster.cli.terminal;

/** One line on standard error that redraws itself, shown only when a person is watching. */
public final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 30;
  private static final String ERASE = "\r\033[K";

  private final Environment environment;
  private final String label;
  private final int total;

  public ProgressBar(Environment environment, String label, int total) {
    this.environment = environment;
    this.label = label;
    this.total = Math.max(total, 1);
    show(0);
  }

  public void show(int done) {
    int filled = WIDTH * done / total;
    draw(
        "%s [%s%s] %d/%d"
            .formatted(label, "#".repeat(filled), "-".repeat(WIDTH - filled), done, total));
  }

  @Override
  public void close() {
    draw("");
  }

  private void draw(String line) {
    if (environment.interactive()) {
      environment.err().append(ERASE + line).flush();
    }
  }
}
