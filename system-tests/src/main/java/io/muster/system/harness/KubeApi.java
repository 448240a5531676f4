package io.muster.system.harness;

import io.muster.embedded.Loopback;
import io.muster.embedded.tls.CertificateAuthority;
import io.muster.system.harness.Checkout.Outcome;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A real Kubernetes API server and its etcd on loopback, with RBAC and Pod Security admission. No
 * controller runs, so no pod is made and a deleted namespace never goes: take a new one per test.
 */
public final class KubeApi {
  private static @Nullable KubeApi shared;

  private final Path kubectl = Programs.require("kubectl");
  private final Path folder = Scratch.folder("kube");
  private final int port = Loopback.freePort();
  private final CertificateAuthority authority = CertificateAuthority.generate();
  private final Path caFile = write(authority.pem());
  private final String adminToken = UUID.randomUUID().toString();
  private final Path adminKubeconfig = kubeconfig(adminToken);

  private KubeApi() {}

  /** The JVM's one server, started on first use. Skips the test if the programs are missing. */
  public static synchronized KubeApi shared() {
    if (shared == null) {
      shared = start();
    }
    return shared;
  }

  /** A server apart, for tests that change what the whole cluster has. */
  public static KubeApi start() {
    var api = new KubeApi();
    try {
      api.startApiServer(api.startEtcd());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return api;
  }

  /** Also the issuer of its service accounts' tokens. */
  public String url() {
    return "https://" + Loopback.HOST + ":" + port;
  }

  public Path caFile() {
    return caFile;
  }

  public Path adminKubeconfig() {
    return adminKubeconfig;
  }

  /** A token of a service account that exists. */
  public String token(String namespace, String serviceAccount) {
    return kubectl("create", "token", serviceAccount, "--namespace", namespace).strip();
  }

  /** A kubeconfig file that presents the token. */
  public Path kubeconfig(String token) {
    return write(
        """
        apiVersion: v1
        kind: Config
        current-context: test
        contexts: [{name: test, context: {cluster: test, user: test}}]
        clusters: [{name: test, cluster: {server: "%s", certificate-authority: "%s"}}]
        users: [{name: test, user: {token: "%s"}}]
        """
            .formatted(url(), caFile, token));
  }

  /** Applies YAML or JSON as the admin. An unknown field or a warning is a failure. */
  public void apply(String manifests) {
    kubectl(
        "apply", "--validate=strict", "--warnings-as-errors", "-f", write(manifests).toString());
  }

  /** Runs kubectl as the admin and returns what it printed. It must succeed. */
  public String kubectl(String... arguments) {
    var outcome = tryKubectl(arguments);
    if (outcome.status() != 0) {
      throw new AssertionError("kubectl " + String.join(" ", arguments) + ": " + outcome.err());
    }
    return outcome.out();
  }

  public Outcome tryKubectl(String... arguments) {
    var command = new ArrayList<>(List.of(kubectl.toString(), "--kubeconfig=" + adminKubeconfig));
    command.add("--cache-dir=" + folder.resolve("cache"));
    command.addAll(List.of(arguments));
    return Checkout.run(new ProcessBuilder(command));
  }

  private String startEtcd() {
    int clientPort = Loopback.freePort();
    var clients = "http://" + Loopback.HOST + ":" + clientPort;
    var peers = "http://" + Loopback.HOST + ":" + Loopback.freePort();
    var command =
        new ProcessBuilder(
            Programs.require("etcd").toString(),
            "--data-dir=" + folder.resolve("etcd"),
            "--unsafe-no-fsync",
            "--listen-client-urls=" + clients,
            "--advertise-client-urls=" + clients,
            "--listen-peer-urls=" + peers,
            "--initial-advertise-peer-urls=" + peers,
            "--initial-cluster=default=" + peers);
    Daemon.start(command, folder.resolve("etcd.log")).await(() -> Loopback.accepts(clientPort));
    return clients;
  }

  private void startApiServer(String etcd) throws IOException {
    var serving = authority.identify(Loopback.HOST, "localhost");
    var signer = authority.identify("service-accounts");
    var command =
        new ProcessBuilder(
            Programs.require("kube-apiserver").toString(),
            "--etcd-servers=" + etcd,
            "--bind-address=" + Loopback.HOST,
            "--advertise-address=" + Loopback.HOST,
            "--endpoint-reconciler-type=none",
            "--secure-port=" + port,
            "--tls-cert-file=" + write(serving.certificate()),
            "--tls-private-key-file=" + write(serving.key()),
            "--authorization-mode=RBAC",
            "--token-auth-file=" + write(adminToken + ",admin,admin,system:masters\n"),
            "--service-account-issuer=" + url(),
            "--service-account-key-file=" + write(signer.certificate()),
            "--service-account-signing-key-file=" + write(signer.key()),
            "--service-cluster-ip-range=10.96.0.0/16");
    Daemon.start(command, folder.resolve("kube-apiserver.log"))
        .await(() -> Loopback.accepts(port) && tryKubectl("get", "--raw=/readyz").status() == 0);
  }

  private Path write(String text) {
    try {
      return Files.writeString(Files.createTempFile(folder, "", ""), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
