package io.muster.system.identity;

import io.muster.embedded.ServerProcess;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A Muster that shows nothing without a token, with Keycloak and three further issuers. */
final class PrivateStack implements AutoCloseable {
  static final String NETWORKS_ROLE = "platform";

  final Keycloak keycloak = new Keycloak();
  final WorkloadIssuer ci = new WorkloadIssuer("ci").comeUp();
  final WorkloadIssuer trusted = new WorkloadIssuer("trusted").comeUp();
  final WorkloadIssuer late = new WorkloadIssuer("late");
  final Stack stack = new Stack(options());
  private final ServerProcess keycloakProcess;

  /** Muster starts first, as it may in a cluster, and so has to find its issuer later. */
  PrivateStack() throws IOException, InterruptedException {
    stack.start();
    keycloakProcess = Scratch.closeAtExit(ServerProcess.start(keycloak));
    keycloakProcess.awaitReadyUnless(() -> false);
    keycloak.createGroup(NETWORKS_ROLE);
  }

  Caller with(String token) {
    return stack.anyone().withToken(token);
  }

  Caller machine(String... groups) {
    return with(keycloak.machineToken(List.of(groups), List.of()));
  }

  private String[] options() {
    var own =
        Stream.of(
            "--set=quarkus.oidc.auth-server-url=" + keycloak.issuer(),
            "--set=quarkus.oidc.token.issuer=",
            "--set=muster.directory.reads-need-token=true",
            "--set=muster.registry.submissions-need-token=true",
            "--set=muster.registry.allowed-networks-role=" + NETWORKS_ROLE);
    return Stream.of(
            own,
            ci.options("required-claims.repository_owner=acme,globex"),
            late.options("required-claims.repository_owner=acme"),
            trusted.options(
                "required-claims./kubernetes.io/namespace=agents",
                "audience=registry",
                "grants-admin=true",
                "grants-allowed-networks=true"))
        .flatMap(Function.identity())
        .toArray(String[]::new);
  }

  @Override
  public void close() {
    stack.close();
    keycloakProcess.close();
  }
}
