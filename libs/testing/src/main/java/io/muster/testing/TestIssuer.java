package io.muster.testing;

import io.muster.embedded.issuer.Issuer;
import io.muster.embedded.issuer.IssuerKey;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** One OIDC issuer for the JVM, started on first use. */
public final class TestIssuer {
  private static final IssuerKey KEY = IssuerKey.generate(Clock.systemUTC());
  private static final Issuer ISSUER =
      Issuer.start(
          Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1).setUseDaemonThread(true)), KEY);

  private TestIssuer() {}

  /** The settings that make a service accept these tokens. */
  public static Map<String, String> settings() {
    return ISSUER.settings();
  }

  public static String token(String user, String... groups) {
    return KEY.token(user, List.of(groups));
  }

  public static String adminToken() {
    return token("admin", IssuerKey.ADMIN_GROUP);
  }

  /** Signs tokens with other claims, such as expired ones. */
  public static IssuerKey key() {
    return KEY;
  }
}
