package io.muster.system.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.security.auth.module.UnixSystem;
import io.muster.system.harness.Checkout;
import io.muster.system.harness.Programs;
import io.muster.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrdinaryUserIT {
  private static final String NOBODY = "65534";

  @Test
  void theStackRunsWithoutRootFromAFolderWithASpaceInItsName() throws IOException {
    assumeTrue(new UnixSystem().getUid() == 0, "Every other test already runs without root");
    var setpriv = Programs.require("setpriv").toString();

    try (var stack = new Stack("--demo")) {
      // The user gets copies, since root's checkout and files may be closed to others.
      var home = stack.data().path().getParent();
      var copy = Files.createDirectory(home.resolve("my checkout"));
      shell(
          "cp -R --parents muster deploy/local/*.* deploy/local/target *-service/target/quarkus-app \"$0\"",
          copy);
      shell("chown -R " + NOBODY + " \"$0\"", home);
      var command =
          new ArrayList<>(List.of(setpriv, "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"));
      command.add(copy.resolve("muster").toString());
      command.addAll(stack.upArguments());

      stack.start(Checkout.muster().command(command).directory(copy.toFile()));

      assertThat(stack.anyone().search("trait=signed").total()).isPositive();
      assertThat(stack.launch().process().descendants())
          .isNotEmpty()
          .noneMatch(child -> child.info().user().orElse("").equals("root"));
    }
  }

  private static void shell(String script, Path argument) {
    var outcome = Checkout.run(Checkout.muster().command("sh", "-c", script, argument.toString()));
    assertThat(outcome.status()).as(outcome.err()).isZero();
  }
}
