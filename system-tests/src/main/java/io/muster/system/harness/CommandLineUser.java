package io.muster.system.harness;

import io.muster.testing.Scratch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Someone who runs {@code ./muster} in a folder of their own, against a stack and its fake web. */
public record CommandLineUser(Stack stack, String token, Path folder) {
  public CommandLineUser(Stack stack, Caller caller) {
    this(stack, caller.token(), Scratch.folder("user"));
  }

  public CommandLineUser anonymous() {
    return new CommandLineUser(stack, "", folder);
  }

  public Checkout.Outcome run(String... arguments) {
    var all = new ArrayList<>(List.of(arguments));
    all.addAll(List.of("--trust-ca", stack.web().caFile().toString()));
    all.addAll(List.of("--hosts-file", stack.web().hostsFile().toString()));
    var command = Checkout.muster(all.toArray(String[]::new)).directory(folder.toFile());
    command.environment().put("MUSTER_SERVER", stack.url());
    command.environment().put("MUSTER_TOKEN", token);
    command.environment().put("XDG_CONFIG_HOME", folder.toString());
    return Checkout.run(command);
  }

  /** Fails unless the command exits with 0, and returns what it printed. */
  public String succeed(String... arguments) {
    var outcome = run(arguments);
    if (outcome.status() != 0) {
      throw new AssertionError("muster " + String.join(" ", arguments) + " gave " + outcome);
    }
    return outcome.out();
  }
}
