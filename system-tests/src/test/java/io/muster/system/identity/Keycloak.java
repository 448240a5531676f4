package io.muster.system.identity;

import io.muster.embedded.Loopback;
import io.muster.embedded.Server;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Checkout;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The real Keycloak, which Maven has unpacked, with the realm that Compose ships. */
final class Keycloak implements Server {
  private static final Path HOME = Path.of(System.getProperty("muster.keycloak"));
  private static final Path REALM =
      Checkout.ROOT.resolve("deploy/compose/keycloak/muster-realm.json");

  private final int port = Loopback.freePort();
  private final Path log = Scratch.folder("keycloak").resolve("keycloak.log");
  private final String password = UUID.randomUUID().toString();
  private final String url = "http://" + Loopback.HOST + ":" + port;

  String issuer() {
    return url + "/realms/muster";
  }

  /** Of every user, and the secret of every client. */
  String password() {
    return password;
  }

  /** A token by client credentials, for a new client whose service account is in these groups. */
  String machineToken(List<String> groups, List<String> roles) {
    var client = createClient(List.of("basic", "roles", "muster"), 300);
    var account = admin().get("/clients/" + client + "/service-account-user").expect(200).at("/id");
    for (var group : groups) {
      var id = admin().get("/group-by-path/" + group).expect(200).at("/id");
      admin().put("/users/" + account + "/groups/" + id, null).expect(204);
    }
    for (var role : roles) {
      var found = admin().get("/roles/" + role).expect(200).json();
      admin().post("/users/" + account + "/role-mappings/realm", List.of(found)).expect(204);
    }
    return tokenOf(client);
  }

  String tokenForAnotherAudience() {
    return tokenOf(createClient(List.of("basic", "roles"), 300));
  }

  String tokenLasting(int seconds) {
    return tokenOf(createClient(List.of("basic", "muster"), seconds));
  }

  void createGroup(String name) {
    admin().post("/groups", Map.of("name", name)).expect(201);
  }

  void createUser(String name, String... groups) {
    var user =
        Map.of(
            "username",
            name,
            "firstName",
            name,
            "lastName",
            "Example",
            "email",
            name + "@users.example",
            "enabled",
            true,
            "groups",
            List.of(groups),
            "credentials",
            List.of(Map.of("type", "password", "value", password)));
    admin().post("/users", user).expect(201);
  }

  private String createClient(List<String> scopes, int tokenSeconds) {
    var id = UUID.randomUUID().toString();
    var client =
        Map.of(
            "id", id,
            "clientId", id,
            "secret", password,
            "serviceAccountsEnabled", true,
            "defaultClientScopes", scopes,
            "attributes", Map.of("access.token.lifespan", tokenSeconds));
    admin().post("/clients", client).expect(201);
    return id;
  }

  private String tokenOf(String client) {
    return token("muster", client);
  }

  private Caller admin() {
    return new Caller(url + "/admin/realms/muster").withToken(token("master", "tests"));
  }

  private String token(String realm, String client) {
    return new Caller(url)
        .withHeader("Content-Type", "application/x-www-form-urlencoded")
        .post(
            "/realms/" + realm + "/protocol/openid-connect/token",
            "grant_type=client_credentials&client_id=" + client + "&client_secret=" + password)
        .expect(200)
        .at("/access_token");
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public Path log() {
    return log;
  }

  @Override
  public ProcessBuilder prepare() throws IOException {
    var imports = Files.createDirectories(HOME.resolve("data/import"));
    Files.copy(REALM, imports.resolve(REALM.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    var command =
        new ProcessBuilder(
            HOME.resolve("bin/kc.sh").toString(),
            "start-dev",
            "--db=dev-mem",
            "--import-realm",
            "--http-host=" + Loopback.HOST,
            "--http-port=" + port);
    command
        .environment()
        .putAll(
            Map.of(
                "JAVA_HOME",
                System.getProperty("java.home"),
                "JAVA_OPTS",
                "-Xmx768m -XX:+UseSerialGC -XX:TieredStopAtLevel=1",
                "KC_BOOTSTRAP_ADMIN_CLIENT_ID",
                "tests",
                "KC_BOOTSTRAP_ADMIN_CLIENT_SECRET",
                password));
    return command;
  }

  @Override
  public boolean isReady() {
    return Loopback.accepts(port) && new Caller(issuer()).get("").status() == 200;
  }
}
