package io.muster.cards;

import static io.muster.cards.TestCards.json;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DomainFileTest {
  @Test
  void keepsTheDistinctWellFormedRegistrations() {
    var file =
        json(
            """
            {'registrations':[
              {'agentRegistry':'eip155:1:0xAbC','agentId':123456789012345678901234567890},
              {'agentRegistry':'eip155:1:0xabc','agentId':'123456789012345678901234567890'},
              {'agentRegistry':'solana:101:core','agentId':'Ferry7'},
              {'agentRegistry':'eip155:1','agentId':1},
              {'agentRegistry':'eip155:1:0xabc','agentId':-1},
              {'agentRegistry':'eip155:1:0xabc','agentId':1.5},
              {'agentRegistry':'eip155:1:0xabc','agentId':'a\\u0000'},
              {'agentRegistry':'eip155:1:0xabc'}, null, 'x']}
            """);

    assertThat(DomainFile.registrations(file))
        .containsExactly(
            new Registration("eip155:1:0xAbC", "123456789012345678901234567890"),
            new Registration("solana:101:core", "Ferry7"));
  }

  @Test
  void aWebPageHasNone() {
    assertThat(DomainFile.registrations(json("<html>"))).isEmpty();
    assertThat(DomainFile.isJson(json("<html>"))).isFalse();
    assertThat(DomainFile.isJson(json("{}"))).isTrue();
  }
}
