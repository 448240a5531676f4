package io.muster.registry.proofs;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.cards.Problem;
import io.muster.events.CallRequested;
import io.muster.events.CallVerified;
import io.muster.events.CardFetch;
import io.muster.registry.RegistrySettings;
import io.muster.registry.calls.Pipeline;
import io.muster.signatures.Verdict;
import io.muster.web.ApiException;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Has the crawler fetch what a proof rests on. */
@Singleton
class Evidence {

  record FreshCard(CardFetch.Served served, Verdict verdict) {}

  private final Pipeline pipeline;
  private final Duration timeout;

  Evidence(Pipeline pipeline, RegistrySettings settings) {
    this.pipeline = pipeline;
    this.timeout = settings.checkTimeout();
  }

  FreshCard card(Challenge challenge) throws NotProved {
    return switch (pipeline.ask(
        new CallRequested.CheckCard(challenge.target()), challenge.reach(), timeout)) {
      case CallVerified.CardChecked(CardFetch.Served served, var verdict) -> {
        if (!served.cardUrl().equals(challenge.target())) {
          throw new NotProved(
              "The card redirects to " + served.cardUrl() + ". Make the proof on that URL.");
        }
        yield new FreshCard(served, verdict);
      }
      case CallVerified.CardChecked(CardFetch.Failed failed, _) ->
          throw new NotProved(
              "The card could not be read: "
                  + failed.problems().stream().map(Problem::code).distinct().toList()
                  + ".");
      case CallVerified.HostBusy(var seconds) ->
          throw ApiException.rateLimited(
              "The card's host has had all its checks for this minute.",
              Duration.ofSeconds(seconds));
      default -> throw new IllegalStateException("A card was answered as something else");
    };
  }

  /** The body of a successful answer. A redirect is a failure, since it could lead anywhere. */
  String reply(CallRequested.Exchange exchange, Challenge challenge) throws NotProved {
    return switch (pipeline.ask(exchange, challenge.reach(), timeout)) {
      case CallVerified.Exchanged(var status, var body) when status / 100 == 2 ->
          new String(body, UTF_8);
      case CallVerified.Exchanged(var status, _) ->
          throw new NotProved(
              exchange.url()
                  + " answered with HTTP status "
                  + status
                  + ", and must answer 200 itself.");
      case CallVerified.Unreachable(var cause) ->
          throw new NotProved(cause.code() + ": " + cause.message());
      case CallVerified.HostBusy _ -> throw Pipeline.addressBusy();
      default -> throw new IllegalStateException("An exchange was answered as something else");
    };
  }
}
