package io.muster.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import org.erdtman.jcs.JsonCanonicalizer;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jws.JsonWebSignature;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CardFilesTest {
  private static final String JKU = "https://ferry.example/.well-known/jwks.json";
  private static final String CARD =
      """
      {'name':'Färja 渡し','description':'Books crossings.','version':'1.0.0',
       'supportedInterfaces':[
         {'url':'https://ferry.example/a2a','protocolBinding':'JSONRPC','protocolVersion':'1.0'}],
       'capabilities':{'extensions':[{'uri':'urn:fares','params':{'fare':4.50}}]},
       'defaultInputModes':['text/plain'],'defaultOutputModes':['text/plain'],
       'skills':[{'id':'book','name':'Book','description':'Holds a seat.','tags':['travel']}]}
      """;

  private final Shell shell = new Shell();

  @BeforeEach
  void writeCard() throws IOException {
    shell.write("card.json", CARD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ES256", "EdDSA"})
  void aSignedCardVerifiesWithAnotherLibrary(String algorithm) throws Exception {
    shell.muster("keygen --alg " + algorithm);

    var signing = shell.muster("sign card.json --jku " + JKU);

    assertThat(signing.status()).isZero();
    assertThat(signing.err()).isEmpty();
    var card = (ObjectNode) Json.MAPPER.readTree(shell.read("card.json"));
    var signature = card.remove("signatures").get(0);
    var payload = new JsonCanonicalizer(card.toString()).getEncodedUTF8();
    var jws = new JsonWebSignature();
    jws.setCompactSerialization(
        String.join(
            ".",
            signature.get("protected").asText(),
            Base64.getUrlEncoder().withoutPadding().encodeToString(payload),
            signature.get("signature").asText()));
    var keys = new JsonWebKeySet(shell.read("jwks.json"));
    jws.setKey(keys.findJsonWebKey(jws.getKeyIdHeaderValue(), null, "sig", algorithm).getKey());
    assertThat(jws.verifySignature()).isTrue();
    assertThat(jws.getHeader("typ")).isEqualTo("JOSE");
    assertThat(jws.getHeader("jku")).isEqualTo(JKU);
  }

  @Test
  void anEditBreaksTheSignatureUntilTheCardIsSignedAgain() throws IOException {
    shell.muster("keygen");
    shell.muster("sign card.json --jku " + JKU);
    assertThat(shell.muster("check card.json --strict").out())
        .contains("Not checked", "0 warnings");
    assertThat(shell.muster("check card.json --jwks jwks.json --json").at("/card/signed"))
        .isEqualTo("true");

    shell.write("card.json", shell.read("card.json").replace("Books", "Sinks"));

    var verdict = shell.muster("verify card.json --jwks jwks.json --json");
    assertThat(verdict.status()).isEqualTo(1);
    assertThat(verdict.at("/code")).isEqualTo("signature_mismatch");
    assertThat(shell.muster("check card.json --jwks jwks.json --strict").status()).isEqualTo(1);
    shell.muster("sign card.json --jku " + JKU);
    assertThat(shell.muster("verify card.json --jwks jwks.json").status()).isZero();
    assertThat(shell.read("card.json")).containsOnlyOnce("protected").contains("4.50");
  }

  @Test
  void aForgersEmbeddedKeyDoesNotPassForTheKeysGiven() {
    shell.muster("keygen");
    shell.muster("keygen --key forger.jwk --jwks forger.json");
    shell.muster("sign card.json --key forger.jwk --embed-key");

    assertThat(shell.muster("verify card.json").out())
        .startsWith("valid")
        .contains("not who signed");
    assertThat(shell.muster("verify card.json --jwks jwks.json").status()).isEqualTo(1);
  }

  @Test
  void aPrivateKeyIsPrivateAndNeverLostSilently() throws IOException {
    shell.muster("keygen");
    var key = shell.read("muster-key.jwk");

    assertThat(shell.muster("keygen --jwks other.json").err()).contains("--force");
    assertThat(shell.muster("keygen --force --jwks ./muster-key.jwk").status()).isEqualTo(2);
    assertThat(shell.muster("sign card.json --embed-key --out muster-key.jwk").status())
        .isEqualTo(2);
    assertThat(shell.read("muster-key.jwk")).isEqualTo(key);
    assertThat(shell.mode("muster-key.jwk")).isEqualTo("rw-------");
    assertThat(shell.read("jwks.json")).doesNotContain("\"d\"");

    Files.delete(shell.folder.resolve("muster-key.jwk"));
    shell.write("muster-key.jwk", "readable by all");
    assertThat(shell.muster("keygen --force").status()).isZero();
    assertThat(shell.mode("muster-key.jwk")).isEqualTo("rw-------");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'name':'A','password':'hunter2'} | --embed-key               | 1 | /password
          {'name':'A','name':'B'}           | --embed-key               | 1 | repeated key
          {'name':'A',}                     | --embed-key               | 1 | line 1
          {'name':'A'}                      | --json                    | 2 | --jku
          {'name':'A'}                      | --jku /jwks.json          | 2 | absolute
          {'name':'A'}                      | --embed-key --key jwks.json | 2 | private
          """)
  void whatCannotBeSignedIsLeftAlone(String card, String options, int status, String cause)
      throws IOException {
    shell.muster("keygen");
    shell.write("card.json", card);

    var run = shell.muster("sign card.json " + options);

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).contains(cause).doesNotContain("hunter2");
    assertThat(shell.read("card.json")).isEqualTo(card.replace('\'', '"'));
  }

  @Test
  void signingWorksInAPipeAndSaysWhenTheSdksWouldDisagree() {
    shell.muster("keygen");
    shell.input = "\uFEFF{\"name\":\"A\",\"url\":\"https://ferry.example\"}\r\n";

    var signed = shell.muster("sign - --embed-key");

    assertThat(signed.err()).contains("SDKs");
    shell.input = signed.out();
    assertThat(shell.muster("verify -").status()).isZero();
  }

  @Test
  void aDefinitionGetsADetachedSignature() throws IOException {
    shell.muster("keygen");
    shell.write("agent.json", "{'sc_standard':'SC-006','agent':{'name':'A','goal':'B'}}");

    var jws = shell.muster("sign agent.json").out().strip();
    shell.muster("sign agent.json --out agent.jws");

    assertThat(shell.muster("verify agent.json --jwks jwks.json --signature " + jws).status())
        .isZero();
    assertThat(shell.muster("verify agent.json --jwks jwks.json --signature agent.jws").status())
        .isZero();
    assertThat(shell.muster("verify card.json --jwks jwks.json --signature agent.jws").status())
        .isEqualTo(1);
  }

  @Test
  void checkShowsEveryProblemAndFailsOnlyOnErrors() throws IOException {
    shell.write("messy.json", "{'name':'A','capabilities':{'streaming':'True'}}");
    shell.write("refused.json", "{'password':'hunter2'}");

    var messy = shell.muster("check messy.json");
    var refused = shell.muster("check refused.json");

    assertThat(messy.status()).isZero();
    assertThat(messy.out())
        .contains("warning: wrong_type at /capabilities/streaming", "would be listed");
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.out()).contains("secret_present", "name_missing").doesNotContain("hunter2");
  }

  @Test
  void aCardCannotSendControlSequencesToTheTerminal() throws IOException {
    var key = "\\u001b]0;x\\u0007\\u009b2J\\u202e\\r";
    shell.write("card.json", "{'name':'A','%s':1,'%s':2}".formatted(key, key));

    var table = shell.muster("check card.json");
    var json = shell.muster("check card.json --json");

    assertThat(table.out() + json.out())
        .contains("2J")
        .doesNotContainPattern("[\\x00-\\x09\\x0b-\\x1f\\x9b\\u202e]");
    assertThat(json.at("/problems/0/path")).contains("\u009b2J");
  }
}
