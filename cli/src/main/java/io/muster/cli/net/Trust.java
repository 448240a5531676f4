package io.muster.cli.net;

import io.muster.cli.terminal.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** TLS that trusts the JDK's certificate authorities and those of {@code --trust-ca}. */
final class Trust {
  private Trust() {}

  static SSLContext including(List<byte[]> pemFiles) {
    try {
      var factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      factory.init((KeyStore) null);
      var standard = (X509TrustManager) factory.getTrustManagers()[0];
      var authorities = new ArrayList<Certificate>(List.of(standard.getAcceptedIssuers()));
      for (var pem : pemFiles) {
        authorities.addAll(
            CertificateFactory.getInstance("X.509")
                .generateCertificates(new ByteArrayInputStream(pem)));
      }
      var store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (var authority : authorities) {
        store.setCertificateEntry("ca-" + store.size(), authority);
      }
      factory.init(store);
      var context = SSLContext.getInstance("TLS");
      context.init(null, factory.getTrustManagers(), null);
      return context;
    } catch (CertificateException e) {
      throw Failure.usage("--trust-ca takes a file of PEM certificates.");
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException("This JDK cannot set up TLS", e);
    }
  }
}
