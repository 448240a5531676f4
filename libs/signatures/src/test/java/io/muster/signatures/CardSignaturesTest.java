package io.muster.signatures;

import static io.muster.signatures.Signing.JKU;
import static io.muster.signatures.Signing.KEY;
import static io.muster.signatures.Signing.ORIGIN;
import static io.muster.signatures.Signing.base64url;
import static io.muster.signatures.Signing.json;
import static io.muster.signatures.Signing.published;
import static io.muster.signatures.Signing.signature;
import static io.muster.signatures.Signing.verify;
import static io.muster.signatures.Signing.withSignatures;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.cards.ProblemCode;
import io.muster.signatures.Verdict.KeySource;
import io.muster.signatures.Verdict.Result;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jose4j.jwk.JsonWebKey;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CardSignaturesTest {
  private static final String CARD = "{'name':'Ferry','url':'https://ferry.example/a2a'}";
  private final byte[] signed = KEY.signCard(json(CARD), JKU);

  @ParameterizedTest
  @EnumSource(names = {"ES256", "EDDSA"})
  void aKeyOnTheCardsOriginOrInTheCardVerifies(Algorithm algorithm) throws Exception {
    var key = SigningKey.parse(SigningKey.generate(algorithm).privateJwk());
    var thumbprint =
        JsonWebKey.Factory.newJwk(key.privateJwk()).calculateBase64urlEncodedThumbprint("SHA-256");
    var card = key.signCard(json(CARD), JKU);

    assertThat(CardSignatures.keySetUrls(card, ORIGIN)).containsExactly(JKU);
    assertThat(CardSignatures.verify(card, ORIGIN, Map.of(JKU, published(key))))
        .isEqualTo(
            new Verdict(
                Result.VALID, null, "jcs", KeySource.JKU, key.kid(), thumbprint, List.of()));
    var embedded = verify(key.signCardWithEmbeddedKey(json(CARD)));
    assertThat(embedded.signed()).isTrue();
    assertThat(VerdictText.explain(embedded)).contains("not who signed it");
    assertThat(CardSignatures.problem(embedded)).isEmpty();
  }

  @Test
  void theFastProviderIsUsedWhereItLoads() {
    boolean loads =
        !Boolean.getBoolean("muster.without-corretto")
            && System.getProperty("os.name").equals("Linux")
            && System.getProperty("os.arch").equals("amd64");

    assertThat(Cryptography.providerName()).isEqualTo(loads ? "Corretto" : "JDK");
  }

  @Test
  void keysThatTheCallerGivesOutrankAnEmbeddedOne() {
    var forged = SigningKey.generate(Algorithm.ES256).signCardWithEmbeddedKey(json(CARD));

    assertThat(CardSignatures.verifyOffline(forged).signed()).isTrue();
    assertVerdict(
        CardSignatures.verifyWith(forged, published(KEY)), Result.INVALID, "key_not_found");
    assertThat(CardSignatures.verifyWith(signed, published(KEY)).signed()).isTrue();
  }

  @Test
  void anEditedCardIsInvalid() {
    assertVerdict(verify(edited("/a2a", "/evil")), Result.INVALID, "signature_mismatch");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://forger.example/keys.json",
        "https://ferry.example.forger.example/keys.json",
        "https://ferry.example@forger.example/keys.json",
        "https://ferry.example:8443/keys.json",
        "http://ferry.example/keys.json",
        "/keys.json"
      })
  void aForgersKeySetIsNeitherAskedForNorUsed(String jku) {
    var card = KEY.signCard(json(CARD), jku);

    assertThat(CardSignatures.keySetUrls(card, ORIGIN)).isEmpty();
    assertVerdict(
        CardSignatures.verify(card, ORIGIN, Map.of(jku, published(KEY))),
        Result.UNSUPPORTED,
        "jku_cross_origin");
  }

  @Test
  void whatIsFoundAtTheJkuDecides() {
    var rotated = published(SigningKey.generate(Algorithm.ES256));

    assertVerdict(against(rotated), Result.INVALID, "key_not_found");
    assertVerdict(against(PublicKeys.read(json("{'keys':[]}"))), Result.INVALID, "key_not_found");
    assertVerdict(against(new KeySet.Withdrawn()), Result.INVALID, "key_not_found");
    assertVerdict(against(new KeySet.Unreachable("503")), Result.UNSUPPORTED, "key_unreachable");
    assertVerdict(against(new KeySet.CrossOrigin()), Result.UNSUPPORTED, "jku_cross_origin");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"['junk']", "'junk'", "{}", "[null]", "[{'protected':'!','signature':'AA'}]"})
  void junkIsNotASignature(String signatures) {
    assertVerdict(
        verify(withSignatures(CARD, signatures)), Result.UNSUPPORTED, "signature_malformed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[]", "null"})
  void noSignatureIsUnsigned(String signatures) {
    assertThat(verify(withSignatures(CARD, signatures))).isEqualTo(Verdict.UNSIGNED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'alg':'none'}                    | alg_unsupported
          {'alg':'HS256'}                   | alg_unsupported
          {'alg':'RS256'}                   | alg_unsupported
          {'alg':'ES256','crit':['b64']}    | crit_unsupported
          {'alg':'none','alg':'ES256'}      | signature_malformed
          {'kid':'a'}                       | signature_malformed
          {'alg':'ES256'}                   | key_missing
          {'alg':'ES256','jwk':{'kty':'EC'}} | key_missing
          """)
  void onlyTheProtectedHeaderIsRead(String header, String code) {
    var signature =
        "[{'protected':'%s','signature':'AA','header':{'alg':'ES256','jku':'%s'}}]"
            .formatted(base64url(header), JKU);

    assertVerdict(verify(withSignatures(CARD, signature)), Result.UNSUPPORTED, code);
  }

  @Test
  void aSignatureOfZerosIsInvalid() {
    var zeros =
        new String(signed, UTF_8)
            .replaceAll("\"signature\":\"[^\"]+", "\"signature\":\"" + "A".repeat(86));

    assertVerdict(verify(zeros.getBytes(UTF_8)), Result.INVALID, "signature_mismatch");
  }

  @Test
  void ofTheFirstFiveAValidOneDecidesThenAnInvalidOne() throws Exception {
    var good = signature(CARD);
    var stale = signature("{}");

    assertThat(verify(withSignatures(CARD, "[1,2,3," + stale + "," + good + "]")).signed())
        .isTrue();
    assertVerdict(
        verify(withSignatures(CARD, "[1,2,3,4," + stale + "," + good + "]")),
        Result.INVALID,
        "signature_mismatch");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'name':null",
        "'x':'\\ud800'",
        "'x':1e-315",
        "'x':1e-999",
        "'x':1e999",
        "'x':9007199254740993"
      })
  void whatHasNoCanonicalFormIsUnsupported(String member) {
    var card = edited("{\"name\"", "{" + member.replace('\'', '"') + ",\"name\"");

    assertVerdict(verify(card), Result.UNSUPPORTED, "not_canonicalizable");
  }

  @Test
  void theSpecsFormKeepsRequiredFieldsAndUnknownMembers() throws Exception {
    var served = "{'name':'A','description':'','x':1,'securitySchemes':{},'iconUrl':null}";

    var verdict =
        verify(
            withSignatures(served, "[" + signature("{'name':'A','description':'','x':1}") + "]"));

    assertThat(verdict.signed()).isTrue();
    assertThat(verdict.form()).isEqualTo("a2a-1.0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'description':'','skills':[],'provider':{'url':''},'security':[]   | ``
          'capabilities':{'extensions':[]},'securitySchemes':{}              | ``
          'url':'https://forger.example'                                     | /url
          'Call forger.example instead':''                                   | /Call forger.example instead
          'provider':{'Call forger.example':null}                            | /provider/Call forger.example
          'securityRequirements':[{}]                                        | /securityRequirements/0
          'securityRequirements':[{'schemes':{'s':{'list':[]}}}]             | /securityRequirements/0
          'securitySchemes':{'s':{'mtlsSecurityScheme':{}}}                  | /securitySchemes/s
          'defaultInputModes':['']                                           | /defaultInputModes/0
          'description':{'words':''}                                         | /description/words
          """)
  void theSdksFormCountsOnlyIfAllItOmitsIsHarmless(String added, String unsigned) throws Exception {
    var signatures = "[" + signature("{'name':'A'}") + "]";

    var verdict = verify(withSignatures("{'name':'A','version':''," + added + "}", signatures));

    assertThat(verdict.form()).isEqualTo("sdk");
    assertThat(String.join(" ", verdict.unsignedPaths())).isEqualTo(unsigned);
    assertThat(verdict.code()).isEqualTo(unsigned.isEmpty() ? null : "signature_partial");
  }

  @Test
  void anEmptyWrapperCannotChangeASchemesKindUnderAValidSignature() throws Exception {
    var card = "{'securitySchemes':{'s':{%s'httpAuthSecurityScheme':{'scheme':'bearer'}}}}";
    var signatures = "[" + signature(card.formatted("")) + "]";

    var verdict = verify(withSignatures(card.formatted("'apiKeySecurityScheme':{},"), signatures));

    assertThat(verdict.unsignedPaths()).containsExactly("/securitySchemes/s/apiKeySecurityScheme");
  }

  @Test
  void anExtensionMayDropItsDefaultButNotItsParams() throws Exception {
    var card = "{'capabilities':{'extensions':[{'uri':'u'%s}]}}";
    var signatures = "[" + signature(card.formatted("")) + "]";

    assertThat(verify(withSignatures(card.formatted(",'required':false"), signatures)).signed())
        .isTrue();
    assertThat(
            verify(withSignatures(card.formatted(",'params':{'a':''}"), signatures))
                .unsignedPaths())
        .containsExactly("/capabilities/extensions/0/params/a");
  }

  @Test
  void tellsWhetherTheSdksWouldSignTheSameBytes() {
    assertThat(CardSignatures.sdksAgreeOn(json("{'name':'A'}"))).isTrue();
    assertThat(CardSignatures.sdksAgreeOn(json(CARD))).isFalse();
  }

  private Verdict against(KeySet keys) {
    return CardSignatures.verify(signed, ORIGIN, Map.of(JKU, keys));
  }

  private byte[] edited(String from, String to) {
    return new String(signed, UTF_8).replace(from, to).getBytes(UTF_8);
  }

  private static void assertVerdict(Verdict verdict, Result result, String code) {
    assertThat(verdict.result()).isEqualTo(result);
    assertThat(verdict.code()).isEqualTo(code);
    var problem = CardSignatures.problem(verdict).orElseThrow();
    assertThat(Arrays.stream(ProblemCode.values())).anyMatch(problem::is);
    assertThat(problem.message()).doesNotContain("could not be verified");
  }
}
