package io.muster.system.feed;

import static java.util.Objects.requireNonNull;

import io.muster.api.Json;
import io.muster.api.feed.Change;
import io.muster.api.feed.Subscription;
import io.muster.embedded.web.Site;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A subscriber's endpoint on the fake web. It echoes challenges and keeps what it is sent. */
public final class Webhook {

  public record Received(String token, byte[] body) {}

  private final Site site;
  private final List<Received> accepted = new CopyOnWriteArrayList<>();
  private volatile int status = 200;

  public Webhook(Site site) {
    this.site = site;
    site.raw(
        "/hook",
        request ->
            request
                .body()
                .onSuccess(body -> {
                  var answer = status;
                  var isChallenge = body.toString().startsWith("{\"challenge\"");
                  if (answer == 200 && !isChallenge) {
                    accepted.add(
                        new Received(
                            requireNonNull(request.getHeader("Authorization"))
                                .substring("Bearer ".length()),
                            body.getBytes()));
                  }
                  request.response().setStatusCode(answer).end(isChallenge ? body.toString() : "");
                }));
  }

  public String url() {
    return site.url("/hook");
  }

  public void answerWith(int newStatus) {
    status = newStatus;
  }

  public List<Received> accepted() {
    return accepted;
  }

  public List<Change> changes() {
    return accepted.stream()
        .flatMap(each -> Json.read(each.body(), Subscription.Delivery.class).changes().stream())
        .toList();
  }
}
