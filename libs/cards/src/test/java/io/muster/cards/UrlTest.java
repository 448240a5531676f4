package io.muster.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UrlTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HTTPS://Agent.Example.:443/a#top      | https://agent.example/a
          http://agent.example:80               | http://agent.example/
          https://agent.example:8443?x=1        | https://agent.example:8443/?x=1
          https://bücher.example/é b            | https://xn--bcher-kva.example/%C3%A9%20b
          https://agent.example/%7e%2f%zz%      | https://agent.example/~%2F%25zz%25
          https://agent.example/a/./b/../../c/. | https://agent.example/c/
          https://agent.example/%2e%2E/../a//b? | https://agent.example/a//b
          """)
  void twoSpellingsAreOneUrl(String written, String normal) {
    assertThat(WebUrl.parse(written)).hasToString(normal).isEqualTo(WebUrl.parse(normal));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://127.0.0.1/              | not an IP address
          https://2130706433/             | not an IP address
          https://0x7f.1/                 | not an IP address
          https://0177.0.0.1./            | not an IP address
          https://１２７。０。０。１/      | not an IP address
          https://[::1]/                  | not an IP address
          https://%31%32%37.0.0.1/        | DNS name
          https://a..example/             | DNS name
          https://a b.example/            | DNS name
          https://a.example\\b.example/   | DNS name
          https://a.example／b.example/   | DNS name
          https:///path                   | DNS name
          https://me:hunter2@a.example/   | user name
          https://a.example:0/            | port
          https://a.example:65536/        | port
          ftp://a.example/                | https://
          /relative                       | https://
          """)
  void refusalsNameTheirCause(String url, String cause) {
    assertThatThrownBy(() -> WebUrl.parse(url))
        .isInstanceOfSatisfying(
            InvalidUrlException.class,
            e -> assertThat(e.problem().is(ProblemCode.URL_INVALID)).isTrue())
        .hasMessageContaining(cause)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void anOverlongInternationalNameIsRefusedLikeAnyOther() {
    assertThatThrownBy(() -> WebUrl.parse("https://" + "é".repeat(1900)))
        .isInstanceOf(InvalidUrlException.class);
    assertThatThrownBy(() -> WebUrl.parse("https://" + "㌖".repeat(200)))
        .isInstanceOf(InvalidUrlException.class);
  }

  @Test
  void controlCharactersAndLongUrlsAreRefused() {
    assertThatThrownBy(() -> WebUrl.parse("https://a.example/\r\nHost: b"))
        .hasMessageContaining("control");
    assertThatThrownBy(() -> WebUrl.parse("https://a.example/" + "é".repeat(400)))
        .hasMessageContaining("2048");
  }

  @ParameterizedTest
  @CsvSource({
    "g, https://a.example/b/g",
    "../../g, https://a.example/g",
    "/g?y, https://a.example/g?y",
    "?y, https://a.example/b/c?y",
    "#s, https://a.example/b/c?q",
    "//other.example, https://other.example/",
    "http://other.example/x, http://other.example/x"
  })
  void referencesResolve(String reference, String expected) {
    assertThat(WebUrl.parse("https://a.example/b/c?q").resolve(reference)).hasToString(expected);
  }

  @Test
  void anOriginIsSchemeHostAndPort() {
    var url = WebUrl.parse("https://a.example/x");

    assertThat(url.sameOrigin(WebUrl.parse("https://A.example:443/y"))).isTrue();
    assertThat(url.sameOrigin(WebUrl.parse("http://a.example:443/x"))).isFalse();
    assertThat(url.sameOrigin(WebUrl.parse("https://a.example:8443/x"))).isFalse();
    assertThat(url.sameOrigin(WebUrl.parse("https://b.a.example/x"))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " Agent.example\n",
        "agent.example:443/",
        "https://agent.example",
        "agent.example/.well-known/agent.json",
        "https://agent.example/.well-known/agent-card.json#x"
      })
  void oneAgentAtBothWellKnownPathsIsOneListing(String typed) {
    var card = CardUrl.parse(typed);

    assertThat(card).hasToString("https://agent.example/.well-known/agent-card.json");
    assertThat(card.legacy())
        .contains(WebUrl.parse("https://agent.example/.well-known/agent.json"));
  }

  @Test
  void twoAgentsOnOneHostDoNotCollide() {
    var billing = CardUrl.parse("agent.example/billing/.well-known/agent.json");

    assertThat(billing).isNotEqualTo(CardUrl.parse("agent.example"));
    assertThat(billing.legacy()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "javascript:alert(1)", "file:/etc/hosts", "https:/a.example", "a@b"})
  void whatIsNoWebAddressIsNotTakenForAHost(String typed) {
    assertThatThrownBy(() -> CardUrl.parse(typed)).isInstanceOf(InvalidUrlException.class);
  }
}
