package io.muster.registry.submissions;

import io.muster.cards.CardUrl;
import io.muster.cards.Problem;
import io.muster.cards.ProblemCode;
import io.muster.events.Reach;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Spots a URL that the crawler could never fetch for this caller, whatever its name resolves to.
 */
@Singleton
class Fetchable {

  private final boolean plainHttp;

  Fetchable(
      @ConfigProperty(name = "muster.network.plain-http", defaultValue = "false")
          boolean plainHttp) {
    this.plainHttp = plainHttp;
  }

  Optional<Problem> obstacle(CardUrl card, Reach reach) {
    var url = card.url();
    var inward = reach == Reach.ALLOWED_NETWORKS;
    if (!url.isHttps() && !(inward && plainHttp)) {
      return Optional.of(
          ProblemCode.URL_INVALID.saying("Serve the card over HTTPS, and give its https:// URL."));
    }
    if (!url.hasDefaultPort() && !inward) {
      return Optional.of(
          ProblemCode.URL_INVALID.saying(
              "Serve the card on the default HTTPS port. Other ports work only on a network that the operator has allowed, and only with a token."));
    }
    return Optional.empty();
  }
}
