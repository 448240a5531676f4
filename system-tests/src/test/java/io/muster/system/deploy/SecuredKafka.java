package io.muster.system.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.util.Objects.requireNonNull;

import io.muster.embedded.Loopback;
import io.muster.embedded.kafka.Kafka;
import io.muster.embedded.tls.CertificateAuthority;
import io.muster.system.harness.Daemon;
import io.muster.testing.Scratch;
import io.muster.testing.TestKafka;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.common.security.scram.ScramLoginModule;

/**
 * A Kafka like that of examples/strimzi.yaml: TLS, SCRAM, and a user with that file's ACLs only.
 */
final class SecuredKafka implements AutoCloseable {
  private static final String USER = "muster";
  private static final String LOGIN = ScramLoginModule.class.getName() + " required";

  private final CertificateAuthority authority = CertificateAuthority.generate();
  private final String address = Loopback.HOST + ":" + Loopback.freePort();
  private final String password = UUID.randomUUID().toString();
  private final Daemon broker;
  private final Admin admin;

  SecuredKafka() throws Exception {
    var folder = Scratch.folder("secured-kafka");
    var kafka = new Kafka(brokerClassPath(), folder, folder.resolve("log"));
    var command = kafka.prepare();
    var file = folder.resolve("server.properties");
    var plain = new Properties();
    try (var text = Files.newBufferedReader(file)) {
      plain.load(text);
    }
    var identity = authority.identify(Loopback.HOST);
    Files.writeString(folder.resolve("tls.pem"), identity.key() + identity.certificate());
    // The plain listener stays, for the broker itself and for this class.
    Files.writeString(
        file,
        """
        listeners=%s,SASL_SSL://%s
        advertised.listeners=%s,SASL_SSL://%2$s
        listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL
        ssl.keystore.type=PEM
        ssl.keystore.location=tls.pem
        sasl.enabled.mechanisms=SCRAM-SHA-512
        listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config=%s;
        authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
        super.users=User:ANONYMOUS
        """
            .formatted(plain.get("listeners"), address, plain.get("advertised.listeners"), LOGIN),
        APPEND);
    broker = Daemon.start(command, kafka.log()).await(kafka::isReady);

    admin = Admin.create(Map.<String, Object>of("bootstrap.servers", kafka.bootstrapServers()));
    var scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
    var user = new UserScramCredentialUpsertion(USER, scram, password);
    admin.alterUserScramCredentials(List.of(user)).all().get();
    admin.createAcls(aclsOfTheExample()).all().get();
  }

  String address() {
    return address;
  }

  String authority() {
    return authority.pem();
  }

  String jaasLine() {
    return "%s username=\"%s\" password=\"%s\";".formatted(LOGIN, USER, password);
  }

  Admin admin() {
    return admin;
  }

  @Override
  public void close() {
    admin.close();
    broker.close();
  }

  private static List<AclBinding> aclsOfTheExample() throws IOException {
    var example = Yaml.documents(Files.readString(Chart.FOLDER.resolve("examples/strimzi.yaml")));
    var acls = new ArrayList<AclBinding>();
    for (var rule : example.getLast().at("/spec/authorization/acls")) {
      var prefix = rule.at("/resource/patternType").asText().equals("prefix");
      var resource =
          new ResourcePattern(
              ResourceType.fromString(rule.at("/resource/type").asText()),
              rule.at("/resource/name").asText(),
              prefix ? PatternType.PREFIXED : PatternType.LITERAL);
      for (var name : rule.path("operations")) {
        var operation = AclOperation.fromString(name.asText());
        var grant = new AccessControlEntry("User:" + USER, "*", operation, AclPermissionType.ALLOW);
        acls.add(new AclBinding(resource, grant));
      }
    }
    return acls;
  }

  private static String brokerClassPath() throws IOException {
    try (var list = requireNonNull(TestKafka.class.getResourceAsStream("kafka.classpath"))) {
      return new String(list.readAllBytes(), UTF_8);
    }
  }
}
