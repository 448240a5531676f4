package io.muster.search.skills;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProseTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          invoices                                   | find_agents,invoices
          Find me an agent that can translate Polish | find_agents,translate Polish
          Find agents together                       | find_agents,together
          check my spelling                          | find_agents,check my spelling
          agents like https://a.example              | find_agents,agents like https://a.example
          resolve disputes                           | find_agents,resolve disputes
          https://a.example/card.json                | check_listing,https://a.example/card.json
          Please check the card at https://a.example. | check_listing,https://a.example
          verify a.example                           | check_listing,a.example
          History of 0b6f1c9e-52d4-4a8e-9c33-7d1e5a20f4b8? | get_agent_history,0b6f1c9e-52d4-4a8e-9c33-7d1e5a20f4b8
          Resolve 0b6f1c9e-52d4-4a8e-9c33-7d1e5a20f4b8 1.4.0 | resolve_agent,0b6f1c9e-52d4-4a8e-9c33-7d1e5a20f4b8,1.4.0
          """)
  void aSentenceChoosesItsSkill(String text, String call) {
    assertThat(Prose.read(text).valueStream().map(JsonNode::asText))
        .containsExactly(call.split(",", -1));
  }
}
