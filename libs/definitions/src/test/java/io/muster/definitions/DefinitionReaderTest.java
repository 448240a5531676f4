package io.muster.definitions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.definitions.Definition.Format;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class DefinitionReaderTest {
  private static final UUID ID = UUID.fromString("0f8fad5b-d9cb-469f-a165-70867728950e");

  private final Definition aaif =
      read(
          """
          {'sc_standard':'SC-006','agent_id':'0F8FAD5B-D9CB-469F-A165-70867728950E',
           'agent':{'name':'Billing','goal':'Send invoices.','version':'1.2.0',
                    'required_capabilities':['tool.mcp','tool.http']}}
          """);

  @Test
  void anEntryMayRepeatTheDefinitionOrLeaveItsCapabilitiesOut() {
    assertThat(aaif.format()).isEqualTo(Format.AAIF);
    assertThat(aaif.name()).isEqualTo("Billing");
    assertThat(aaif.description()).isEqualTo("Send invoices.");
    assertThat(aaif.mismatches(ID, "1.2.0", null)).isEmpty();
    assertThat(aaif.mismatches(ID, "1.2.0", List.of("tool.http", "tool.mcp"))).isEmpty();
  }

  @Test
  void eachDisagreementIsASentence() {
    assertThat(aaif.mismatches(new UUID(0, 1), "1.3.0", List.of("tool.mcp")))
        .hasSize(3)
        .contains(
            "The entry's agent_version is 1.3.0, but the definition's /agent/version is 1.2.0.");
  }

  @Test
  void aaifMustDeclareItsIdAndVersion() {
    assertThat(
            read("{'sc_standard':'SC-006','version':'1.0.0','agent':{}}")
                .mismatches(ID, "1.0.0", null))
        .hasSize(2)
        .allMatch(sentence -> sentence.endsWith("is missing."));
  }

  @Test
  void anotherFormatIsHeldOnlyToWhatItDeclares() {
    assertThat(read("{'name':'Billing'}").mismatches(ID, "1.0.0", List.of("any"))).isEmpty();
    assertThat(read("{'version':'2.0.0','agent_id':7}").mismatches(ID, "1.0.0", null)).hasSize(2);
    assertThat(read("version: 2.0.0").format()).isEqualTo(Format.NOT_JSON);
    assertThat(read("version: 2.0.0").mismatches(ID, "1.0.0", null)).isEmpty();
  }

  @Test
  void theDigestIsOfTheCanonicalFormWhereThereIsOne() {
    assertThat(read(" { } ").digest())
        .isEqualTo("sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a");
    assertThat(read("{'b':1.0,'a':2}").digest()).isEqualTo(read("{'a':2,'b':1}").digest());
    assertThat(read("{'a':1,'a':2}").digest()).isNotEqualTo(read("{'a':2}").digest());
    assertThat(read("[1e-315]").digest()).isNotEqualTo(read("[2e-315]").digest());
  }

  @Test
  void textIsBoundedAndFitToStore() {
    assertThat(read("{'name':'\\u0000" + "x".repeat(100_000) + "'}").name())
        .hasSize(256)
        .startsWith("\uFFFDx");
  }

  private static Definition read(String singleQuoted) {
    return DefinitionReader.read(singleQuoted.replace('\'', '"').getBytes(UTF_8));
  }
}
