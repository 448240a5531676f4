package io.muster.crawler.fetch;

import static io.muster.cards.ProblemCode.CONNECT_FAILED;
import static io.muster.cards.ProblemCode.HTTP_ERROR;
import static io.muster.cards.ProblemCode.TLS_FAILED;

import io.muster.cards.WebUrl;
import io.muster.crawler.failure.FetchFailure;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.proxy.ProxyConnectException;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** Words for what went wrong on the wire. The exceptions' own quote addresses and responses. */
final class NetworkFailures {

  private NetworkFailures() {}

  static FetchFailure explain(Throwable failure, WebUrl url) {
    var origin = url.origin();
    if (involves(failure, ProxyConnectException.class)) {
      return new FetchFailure(
          CONNECT_FAILED,
          "Muster's egress proxy did not connect to %s. If the host is up, tell the operator."
              .formatted(origin));
    }
    if (involves(failure, SSLException.class)) {
      return new FetchFailure(TLS_FAILED, "TLS with " + origin + " failed. " + tlsAdvice(failure));
    }
    if (involves(failure, TooLongFrameException.class)) {
      return new FetchFailure(
          HTTP_ERROR, url + " sent overlong headers. Keep them under 32 KiB in all.");
    }
    if (involves(failure, DecoderException.class)) {
      return new FetchFailure(
          HTTP_ERROR,
          url + " did not send a whole, well-formed HTTP/1.1 response. Fix the server.");
    }
    return new FetchFailure(
        CONNECT_FAILED,
        "The connection to %s was refused or cut off. Check that the server is up and reachable."
            .formatted(origin));
  }

  private static String tlsAdvice(Throwable failure) {
    if (involves(failure, CertificateExpiredException.class)
        || involves(failure, CertificateNotYetValidException.class)) {
      return "Its certificate has expired or is not valid yet. Renew it.";
    }
    if (involves(failure, CertPathBuilderException.class)
        || involves(failure, CertPathValidatorException.class)) {
      return "Its certificate does not lead to a trusted authority. Serve the full chain from one.";
    }
    if (involves(failure, CertificateException.class)) {
      return "Its certificate is not valid for this host. Serve one that names it.";
    }
    return "Serve TLS 1.2 or 1.3 on this port, and ask for no client certificate.";
  }

  private static boolean involves(Throwable failure, Class<? extends Throwable> kind) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(kind::isInstance);
  }
}
