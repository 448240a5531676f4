package io.muster.system.areg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.areg.Entry;
import io.muster.embedded.Loopback;
import io.muster.embedded.issuer.IssuerKey;
import java.io.IOException;
import java.net.Socket;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HttpIT extends AregStory {

  @Test
  void everyResponseHasTheMediaTypeAndEveryErrorTheShape() {
    var entry = alice.publish(agent.version("1.0.0"));
    var successes =
        List.of(
            alice
                .withHeader("Content-Type", Entry.MEDIA_TYPE)
                .post(ENTRIES, agent.version("1.1.0"))
                .expect(201),
            anyone.withHeader("Accept", "application/json").get(path(entry)).expect(200),
            anyone.withHeader("Accept", Entry.MEDIA_TYPE).get(ENTRIES).expect(200),
            alice.yank(entry, "retired"));
    var errors =
        List.of(
            anyone.get(ENTRIES + "?page=0").expect(400),
            anyone.post(ENTRIES, "{}").expect(401),
            anyone.get(ENTRIES + "/a/b/c").expect(404),
            alice.put(ENTRIES, "{}").expect(405),
            anyone.get("/v1/resolve/" + agent.id() + "/1.0.0").expect(410),
            alice.withHeader("Content-Type", "text/plain").post(ENTRIES, "{}").expect(415),
            alice.withHeader("Content-Type", "nonsense").post(ENTRIES, "{}").expect(415));

    assertThat(successes)
        .allSatisfy(reply -> assertThat(reply.header("Content-Type")).isEqualTo(Entry.MEDIA_TYPE));
    assertThat(errors)
        .allSatisfy(reply -> {
          assertThat(reply.header("Content-Type")).isEqualTo(Entry.MEDIA_TYPE);
          assertThat(reply.json().fieldNames()).toIterable().contains("error", "detail");
        });
  }

  @Test
  void whatNoClientLibraryWouldSendGetsTheShapeToo() throws IOException {
    assertThat(raw("GET /v1/entries?tag=% HTTP/1.1"))
        .startsWith("HTTP/1.1 400")
        .contains("\"detail\"");
    assertThat(raw("GET /v1/entries/%zz HTTP/1.1"))
        .startsWith("HTTP/1.1 400")
        .contains("\"detail\"");
    assertThat(raw("GET /v1/entries?tag=café HTTP/1.1"))
        .startsWith("HTTP/1.1 400")
        .contains("percent-encoded");
    assertThat(raw("GET /v1/entries?tag=a|b HTTP/1.1")).startsWith("HTTP/1.1 200");
    assertThat(raw("POST /v1/entries HTTP/1.1\r\nContent-Length: 9000000"))
        .startsWith("HTTP/1.1 413")
        .contains("too_large");
  }

  @Test
  void writesNeedAValidTokenAndReadsIgnoreABadOne() {
    var entry = alice.publish(agent.version("1.0.0"));
    var key = stack.issuerKey();
    var badTokens =
        List.of(
            "junk",
            key.sign(
                key.claims(aliceName, List.of())
                    .claim("exp", Instant.now().getEpochSecond() - 600)
                    .build()),
            key.sign(key.claims(aliceName, List.of()).audience("another-app").build()),
            key.sign(key.claims(aliceName, List.of()).issuer("https://other.example").build()),
            key.sign(key.claims(aliceName, List.of()).subject(null).build()),
            IssuerKey.generate(Clock.systemUTC()).token(aliceName, List.of()));

    anyone.patch(path(entry), Map.of()).expect(401);
    anyone.send("DELETE", path(entry), Map.of("yank_reason", "x")).expect(401);
    for (var token : badTokens) {
      var caller = anyone.withToken(token);
      var refusal = caller.post(ENTRIES, agent.version("1.1.0")).expect(401);
      assertThat(refusal.errorCode()).isEqualTo("unauthorized");
      assertThat(refusal.header("WWW-Authenticate")).startsWith("Bearer");
      caller.get(path(entry)).expect(200);
      caller.get(ENTRIES).expect(200);
      caller.resolve(agent);
    }
  }

  @Test
  void aCacheMustAskAgainAndIsToldOfAYank() {
    alice.publish(agent.version("1.0.0"));
    var latest = alice.publish(agent.version("2.0.0"));
    var paths = List.of(path(latest), "/v1/resolve/" + agent.id(), ENTRIES, agentPath("versions"));
    var caches =
        paths.stream()
            .map(path -> anyone.withHeader("If-None-Match", anyone.get(path).header("ETag")))
            .toList();
    for (var n = 0; n < paths.size(); n++) {
      assertThat(caches.get(n).get(paths.get(n)).expect(304).header("Cache-Control"))
          .isEqualTo("no-cache");
    }

    alice.yank(latest, "leaks invoices");

    for (var n = 0; n < paths.size(); n++) {
      caches.get(n).get(paths.get(n)).expect(200);
    }
  }

  @Test
  void anyWebPageMayReadButNotWrite() {
    var page = alice.withHeader("Origin", "https://portal.example");

    var read = page.get(ENTRIES);
    var preflight =
        page.withHeader("Access-Control-Request-Method", "DELETE").send("OPTIONS", ENTRIES, null);

    assertThat(read.header("Access-Control-Allow-Origin")).isEqualTo("*");
    assertThat(read.header("Access-Control-Expose-Headers")).contains("ETag", "Muster-Integrity");
    assertThat(preflight.header("Access-Control-Allow-Methods")).isEqualTo("GET, HEAD");
    assertThat(anyone.send("HEAD", ENTRIES, null).expect(200).header("ETag")).isNotNull();
  }

  @Test
  void aPublisherMayMakeSixHundredWritesAMinuteAndAnAdminAnyNumber() {
    var admin = stack.admin();
    for (var write = 0; write < 600; write++) {
      alice.post(ENTRIES, "[]").expect(400);
      admin.post(ENTRIES, "[]").expect(400);
    }

    var refusal = alice.post(ENTRIES, "[]").expect(429);

    assertThat(Integer.parseInt(refusal.header("Retry-After"))).isBetween(1, 60);
    admin.post(ENTRIES, "[]").expect(400);
    bob.post(ENTRIES, "[]").expect(400);
  }

  private String raw(String head) throws IOException {
    try (var socket = new Socket(Loopback.ADDRESS, stack.process("registry").port())) {
      socket.setSoTimeout(10_000);
      socket.getOutputStream().write((head + "\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
      var reply = new StringBuilder();
      var in = socket.getInputStream();
      for (var next = in.read(); next >= 0 && next != '}'; next = in.read()) {
        reply.append((char) next);
      }
      return reply.toString();
    }
  }
}
