package io.muster.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command takes, before or after its name. */
final class CommonOptions {
  @Option(names = "--json", scope = INHERIT, order = 100, description = "Print JSON, for scripts.")
  boolean json;

  @Option(
      names = "--server",
      paramLabel = "URL",
      scope = INHERIT,
      order = 101,
      description = "The registry. Default: MUSTER_SERVER, else " + Session.DEFAULT_SERVER + ".")
  @Nullable String server;

  @Option(
      names = "--trust-ca",
      paramLabel = "PEM",
      scope = INHERIT,
      order = 102,
      description = "Also trust these certificate authorities. Repeatable.")
  List<Path> trustCa = new ArrayList<>();

  @Option(
      names = "--hosts-file",
      paramLabel = "FILE",
      scope = INHERIT,
      order = 103,
      description = "Look names up here first, as in /etc/hosts.")
  @Nullable Path hostsFile;

  @Option(
      names = "--allow-http",
      scope = INHERIT,
      order = 104,
      description = "Let tokens, keys and definitions travel over plain HTTP beyond this machine.")
  boolean allowHttp;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = INHERIT,
      order = 105,
      description = "Show this help.")
  boolean help;
}
