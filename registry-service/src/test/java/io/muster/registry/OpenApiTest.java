package io.muster.registry;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OpenApiTest extends RegistryStory {

  @Test
  void theDocumentDescribesTheBodiesAndNothingOfTheFramework() {
    var document = anyone().openApi();

    assertThat(document.toString()).doesNotContain("RoutingContext", "HttpServerRequest");
    assertThat(document.path("paths").findValues("get")).noneMatch(read -> read.has("requestBody"));
    assertThat(document.at("/paths/~1v1~1resolve~1{agent_id}/get/responses/200/content").toString())
        .contains("application/areg+json", "schemas/Entry");
    assertThat(document.at("/components/schemas/Entry/properties").has("yank_reason")).isTrue();
  }
}
