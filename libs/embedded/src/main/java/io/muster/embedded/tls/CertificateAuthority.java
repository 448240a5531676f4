package io.muster.embedded.tls;

import io.muster.embedded.Folders;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.ExtendedKeyUsage;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.X509v3CertificateBuilder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509ExtensionUtils;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.IPAddress;

/** A private certificate authority for servers on loopback. */
public final class CertificateAuthority {
  private static final X500Name NAME = new X500Name("CN=Muster local CA");
  private static final SecureRandom RANDOM = new SecureRandom();

  private final X509Certificate certificate;
  private final PrivateKey key;

  private CertificateAuthority(X509Certificate certificate, PrivateKey key) {
    this.certificate = certificate;
    this.key = key;
  }

  public static CertificateAuthority generate() {
    var keys = newKeyPair();
    try {
      var draft =
          draft(NAME, keys.getPublic(), Duration.ofDays(3650))
              .addExtension(Extension.basicConstraints, true, new BasicConstraints(0))
              .addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.keyCertSign));
      return new CertificateAuthority(sign(draft, keys.getPrivate()), keys.getPrivate());
    } catch (IOException | GeneralSecurityException | OperatorCreationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The file holds the private key as well as the certificate. */
  public static CertificateAuthority readOrCreate(Path file) throws IOException {
    var text = Folders.readOrCreate(file, () -> generate().pemWithKey());
    try (var parser = new PEMParser(new StringReader(text))) {
      if (parser.readObject() instanceof X509CertificateHolder holder
          && parser.readObject() instanceof PrivateKeyInfo key) {
        return new CertificateAuthority(
            new JcaX509CertificateConverter().getCertificate(holder),
            KeyFactory.getInstance("EC")
                .generatePrivate(new PKCS8EncodedKeySpec(key.getEncoded())));
      }
      throw new IOException(file + " is not a certificate and a key; delete it to get new ones");
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
  }

  public String pem() {
    return pem(certificate);
  }

  /** For a client that trusts this authority alone. */
  public SSLContext clientContext() {
    try {
      var store = KeyStore.getInstance("PKCS12");
      store.load(null, null);
      store.setCertificateEntry("ca", certificate);
      var trust = TrustManagerFactory.getInstance("PKIX");
      trust.init(store);
      var context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return context;
    } catch (IOException | GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A server's certificate and its PKCS #8 key, both in PEM. */
  public record Identity(String certificate, String key) {}

  /** For a server that reads its certificate from files. */
  public Identity identify(String... names) throws IOException {
    var keys = newKeyPair();
    return new Identity(
        pem(issue(keys.getPublic(), List.of(names))),
        pem(new JcaPKCS8Generator(keys.getPrivate(), null)));
  }

  /** A server certificate for these host names and IP addresses. */
  X509Certificate issue(PublicKey serverKey, List<String> names) {
    var alternatives =
        names.stream()
            .map(name ->
                new GeneralName(
                    IPAddress.isValid(name) ? GeneralName.iPAddress : GeneralName.dNSName, name))
            .toArray(GeneralName[]::new);
    try {
      var draft =
          draft(new X500Name("O=Muster local server"), serverKey, Duration.ofDays(365))
              .addExtension(Extension.subjectAlternativeName, false, new GeneralNames(alternatives))
              .addExtension(
                  Extension.authorityKeyIdentifier,
                  false,
                  new JcaX509ExtensionUtils()
                      .createAuthorityKeyIdentifier(certificate.getPublicKey()))
              .addExtension(
                  Extension.extendedKeyUsage,
                  false,
                  new ExtendedKeyUsage(KeyPurposeId.id_kp_serverAuth));
      return sign(draft, key);
    } catch (IOException | GeneralSecurityException | OperatorCreationException e) {
      throw new IllegalStateException(e);
    }
  }

  static KeyPair newKeyPair() {
    try {
      var generator = KeyPairGenerator.getInstance("EC");
      generator.initialize(256);
      return generator.generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  // Peers check these dates against their own clocks, so no other clock would do.
  private static X509v3CertificateBuilder draft(X500Name subject, PublicKey key, Duration life)
      throws IOException, GeneralSecurityException {
    var from = Instant.now().minus(Duration.ofDays(1));
    var serial = new BigInteger(100, RANDOM);
    return new JcaX509v3CertificateBuilder(
            NAME, serial, Date.from(from), Date.from(from.plus(life)), subject, key)
        .addExtension(
            Extension.subjectKeyIdentifier,
            false,
            new JcaX509ExtensionUtils().createSubjectKeyIdentifier(key));
  }

  private static X509Certificate sign(X509v3CertificateBuilder draft, PrivateKey key)
      throws GeneralSecurityException, OperatorCreationException {
    var signer = new JcaContentSignerBuilder("SHA256withECDSA").build(key);
    return new JcaX509CertificateConverter().getCertificate(draft.build(signer));
  }

  private String pemWithKey() {
    try {
      return pem() + pem(new JcaPKCS8Generator(key, null));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String pem(Object object) {
    var text = new StringWriter();
    try (var writer = new JcaPEMWriter(text)) {
      writer.writeObject(object);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
