package io.muster.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.cards.CardUrl;
import io.muster.cards.InvalidUrlException;
import io.muster.cards.WebUrl;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Takes each input as a typed URL and as a redirect's Location. Nothing is looked up. */
final class Urls implements Target {
  private static final WebUrl BASE = WebUrl.parse("https://acme.example/agents/a/card.json?v=1");

  @Override
  public List<byte[]> seeds() {
    return Stream.of(
            "acme.example",
            "HTTPS://Bücher.example.:443/a/../%7Eb/ü c?q=%2f&r#top",
            "http://xn--bcher-kva.example:8080/.well-known/agent.json",
            "//user@[::1]:1/",
            "../.././x;y?z")
        .map(text -> text.getBytes(UTF_8))
        .toList();
  }

  @Override
  public void check(byte[] input) {
    var text = new String(input, UTF_8);
    unlessInvalid(() -> BASE.resolve(text)).ifPresent(Urls::requireOneMeaning);
    unlessInvalid(() -> CardUrl.parse(text))
        .ifPresent(card -> {
          assertThat(CardUrl.parse(card.toString())).isEqualTo(card);
          requireOneMeaning(card.url());
        });
  }

  // A URL that another parser reads differently could pass the guard and lead elsewhere.
  private static void requireOneMeaning(WebUrl url) {
    assertThat(WebUrl.parse(url.toString())).isEqualTo(url);
    var other = URI.create(url.toString());
    assertThat(other.toASCIIString()).isEqualTo(url.toString());
    assertThat(other.getHost()).isEqualTo(url.host());
    assertThat(other.getPort()).isEqualTo(url.hasDefaultPort() ? -1 : url.port());
    assertThat(other.getRawFragment()).isNull();
  }

  private static <T> Optional<T> unlessInvalid(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (InvalidUrlException _) {
      return Optional.empty();
    }
  }
}
