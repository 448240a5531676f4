package io.muster.system.pages;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReferencePagesIT extends InBrowser {
  @Test
  void oneOpenApiDocumentCoversBothServices() {
    var document = stack.anyone().get("/openapi.json").expect(200).json();

    assertThat(document.path("paths").fieldNames())
        .toIterable()
        .contains("/v1/entries", "/v1/directory/check", "/v1/directory/agents", "/v1/search")
        .doesNotContain("/", "/submit");
    assertThat(document.at("/servers/0/url").asText()).isEqualTo(stack.url());
    assertThat(document.at("/components/schemas/ListingPage/properties").has("next_cursor"))
        .isTrue();
    assertThat(document.findValuesAsText("$ref"))
        .isNotEmpty()
        .allMatch(ref -> document.at(ref.substring(1)).isObject());
  }

  @Test
  void theReferenceShowsEveryOperationWithItsSchemas() {
    var paths = stack.anyone().get("/openapi.json").json().path("paths");
    page.navigate("/api");

    paths.fieldNames().forEachRemaining(path -> assertThat(main()).containsText(path));
    page.locator("#get-v1-directory-agents").getByText("ListingPage").click();
    assertThat(page.locator(":target")).containsText("next_cursor");
  }

  @Test
  void theCrawlerPageNamesTheUserAgentThatSitesSee() {
    var agent = stack.agent("visited");
    admin.list(agent.serve(agent.card()));

    page.navigate("/bot");

    assertThat(main()).containsText(agent.site().visits().getFirst().header("User-Agent"));
  }
}
