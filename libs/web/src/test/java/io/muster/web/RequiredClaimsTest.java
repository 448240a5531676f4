package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.api.Json;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequiredClaimsTest {
  private static final JsonNode CLAIMS =
      Json.read(
          """
          {"owner": "acme", "owner_id": 42, "protected": true, "teams": ["ops", "ml"], "env": null,
           "ci.example/project": "billing", "kubernetes.io": {"namespace": "agents"}}
          """,
          JsonNode.class);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          owner                    | acme         | true
          owner                    | globex, acme | true
          owner                    | acm          | false
          owner                    | ACME         | false
          owner_id                 | 42           | true
          protected                | true         | true
          teams                    | ml           | true
          teams                    | sales        | false
          ci.example/project       | billing      | true
          /kubernetes.io/namespace | agents       | true
          /kubernetes.io/namespace | default      | false
          env                      | null         | false
          absent                   | 'acme,'      | false
          kubernetes.io            | ''           | false
          """)
  void aClaimMustHoldOneOfItsAlternatives(String claim, String alternatives, boolean met) {
    assertThat(new RequiredClaims(Map.of(claim, alternatives)).areMetBy(CLAIMS)).isEqualTo(met);
  }

  @Test
  void everyClaimMustBeMet() {
    var required = new RequiredClaims(Map.of("owner", "acme", "protected", "false"));

    assertThat(required.areMetBy(CLAIMS)).isFalse();
  }
}
