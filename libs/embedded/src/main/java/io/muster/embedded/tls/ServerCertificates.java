package io.muster.embedded.tls;

import io.muster.embedded.Loopback;
import io.netty.handler.ssl.OpenSsl;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.KeyCertOptions;
import io.vertx.core.net.OpenSSLEngineOptions;
import java.net.Socket;
import java.security.KeyPair;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.ExtendedSSLSession;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedKeyManager;
import org.jspecify.annotations.Nullable;

/** Picks a server's certificate by the name that the client asks for (SNI), else localhost's. */
public final class ServerCertificates extends X509ExtendedKeyManager {
  private static final String LOCALHOST = "localhost";

  private final KeyPair keys = CertificateAuthority.newKeyPair();
  private final Map<String, X509Certificate> byHost = new ConcurrentHashMap<>();

  public ServerCertificates(CertificateAuthority authority) {
    byHost.put(LOCALHOST, authority.issue(keys.getPublic(), List.of(LOCALHOST, Loopback.HOST)));
  }

  /** From now on, a client that asks for {@code host} gets a certificate for {@code certified}. */
  public void present(String host, String certified, CertificateAuthority authority) {
    byHost.put(host, authority.issue(keys.getPublic(), List.of(certified)));
  }

  /** Handshakes use BoringSSL where the class path has it, which leaves more CPU for the rest. */
  public HttpServerOptions secure(HttpServerOptions options) {
    if (OpenSsl.isAvailable()) {
      options.setSslEngineOptions(new OpenSSLEngineOptions());
    }
    return options.setSsl(true).setKeyCertOptions(KeyCertOptions.wrap(this));
  }

  @Override
  public @Nullable String chooseEngineServerAlias(
      String keyType, Principal @Nullable [] issuers, SSLEngine engine) {
    if (!keyType.equals("EC")) {
      return null;
    }
    if (engine.getHandshakeSession() instanceof ExtendedSSLSession session) {
      for (var name : session.getRequestedServerNames()) {
        if (name instanceof SNIHostName host && byHost.containsKey(host.getAsciiName())) {
          return host.getAsciiName();
        }
      }
    }
    return LOCALHOST;
  }

  @Override
  public X509Certificate @Nullable [] getCertificateChain(String alias) {
    var certificate = byHost.get(alias);
    return certificate == null ? null : new X509Certificate[] {certificate};
  }

  @Override
  public PrivateKey getPrivateKey(String alias) {
    return keys.getPrivate();
  }

  @Override
  public String[] getServerAliases(String keyType, Principal @Nullable [] issuers) {
    return byHost.keySet().toArray(String[]::new);
  }

  @Override
  public String chooseServerAlias(String keyType, Principal @Nullable [] issuers, Socket socket) {
    return LOCALHOST;
  }

  @Override
  public String[] getClientAliases(String keyType, Principal @Nullable [] issuers) {
    return new String[0];
  }

  @Override
  public @Nullable String chooseClientAlias(
      String[] keyTypes, Principal @Nullable [] issuers, Socket socket) {
    return null;
  }
}
