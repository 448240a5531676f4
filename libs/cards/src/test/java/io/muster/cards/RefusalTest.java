package io.muster.cards;

import static io.muster.cards.TestCards.json;
import static io.muster.cards.TestCards.paths;
import static io.muster.cards.TestCards.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                          | not_json
          <html>                      | not_json
          {'name':'A',}               | not_json
          {'name':'A'} {}             | not_json
          {'name':'A','n':NaN}        | not_json
          {'name':'A','list':[1,      | not_json
          {'password':hunter2}        | not_json
          [{'name':'A'}]              | not_object
          null                        | not_object
          {}                          | name_missing
          {'name':' '}                | name_missing
          {'name':7}                  | name_missing
          {'name':'A','name':null}    | name_missing
          """)
  void refuses(String card, String code) {
    var reading = CardReader.read(json(card));

    assertThat(errors(reading)).containsExactly(code);
    assertThat(reading.toString()).startsWith("Refused").doesNotContain("hunter2");
  }

  @Test
  void aCardIsUtf8WithOrWithoutAMark() {
    assertThat(errors(CardReader.read(json("\uFEFF{'name':'A'}")))).isEmpty();
    assertThat(errors(CardReader.read("{\"name\":\"A\"}".getBytes(UTF_16)))).contains("not_json");
    assertThat(CardReader.read("{\"name\":\"é\"}".getBytes(ISO_8859_1)).toString())
        .contains("is not UTF-8");
  }

  @Test
  void theLimitsAreExact() {
    var padding = CardReader.MAX_BYTES - "{'name':'Ferry','x':''}".length();

    assertThat(errors(read("'x':'" + "a".repeat(padding) + "'"))).isEmpty();
    assertThat(errors(read("'x':'" + "a".repeat(padding + 1) + "'"))).containsExactly("too_large");
    assertThat(errors(read(nested(31)))).isEmpty();
    assertThat(errors(read(nested(32)))).containsExactly("too_deep");
    assertThat(errors(read(nested(30_000)))).containsExactly("too_deep");
  }

  @Test
  void allErrorsComeAtOnce() {
    var reading = CardReader.read(json("{" + nested(40) + ",'password':'hunter2'}"));

    assertThat(errors(reading)).containsExactly("too_deep", "secret_present", "name_missing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'a':[{'Client-Secret':'hunter2'}]                      | /a/0/Client-Secret
          'a/b':{'ACCESS_TOKEN':12}                              | /a~1b/ACCESS_TOKEN
          'pass\\u0077ord':'hunter2'                             | /password
          'password':'hunter2','password':''                     | /password
          'a':{'refreshToken':'hunter2'},'a':{}                  | /a/refreshToken
          'credentials':{'hunter2':1,'hunter2':2}                | /credentials
          'private_key':['']                                     | /private_key
          'flows':{'password':'hunter2'}                         | /flows/password
          'flows':{'password':{'client_secret':'hunter2'}}       | /flows/password/client_secret
          'security':{'password':['hunter2']}                    | /security/password
          'authentication':{'schemes':{'password':['hunter2']}}  | /authentication/schemes/password
          'key':{'kty':'EC','d':'hunter2'}                       | /key
          'key':{'kty':'EC','d':'hunter2','d':null}              | /key
          """)
  void findsASecretAndNeverEchoesIt(String members, String path) {
    var reading = read(members);

    assertThat(paths(reading, ProblemCode.SECRET_PRESENT)).containsExactly(path);
    assertThat(reading.toString()).startsWith("Refused").doesNotContain("hunter2");
  }

  @Test
  void findsAPrivateKeyInASignatureHeader() {
    var header = Base64.getUrlEncoder().encodeToString(json("{'jwk':{'kty':'OKP','d':'AA'}}"));

    var reading = read("'signatures':[{'protected':'" + header + "'},'" + header + "..AA']");

    assertThat(paths(reading, ProblemCode.SECRET_PRESENT))
        .containsExactly("/signatures/0/protected", "/signatures/1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'password':null,'credentials':true,'accessToken':' ','privateKey':[],'client_secret':{}",
        "'flows':{'password':{'tokenUrl':'https://a.example/token'}}",
        "'security_schemes':{'accessToken':{'type':'http'}},'security':[{'accessToken':['read']}]",
        "'securityRequirements':[{'schemes':{'password':{'list':['read']}}}]",
        "'inputSchema':{'properties':{'password':{'type':'string'}}}",
        "'key':{'kty':'EC','x':'AA'},'passwordHint':'none','tags':['password']"
      })
  void aKeyThatIsEmptyOrOnlyANameIsNoSecret(String members) {
    assertThat(errors(read(members))).isEmpty();
  }

  private static String nested(int levels) {
    return "'x':" + "[".repeat(levels) + "1" + "]".repeat(levels);
  }

  private static List<String> errors(CardReading reading) {
    return reading.problems().stream()
        .filter(problem -> problem.severity() == Problem.Severity.ERROR)
        .map(Problem::code)
        .toList();
  }
}
