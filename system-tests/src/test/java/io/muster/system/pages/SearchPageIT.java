package io.muster.system.pages;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.muster.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.util.ArrayList;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SearchPageIT extends InBrowser {
  @Test
  void oneBoxFindsBothKindsAndFacetsMakeUrlsToShare() {
    var signed = stack.agent("pangolin");
    var unsigned = stack.agent("pangolin");
    admin.submit(signed.serveSigned(signed.card()));
    admin.submit(unsigned.serve(unsigned.card()));
    admin.publish(signed.version("1.0.0"));
    admin.awaitIndexed(signed.cardUrl());
    admin.awaitIndexed(unsigned.cardUrl());
    eventually().until(() -> admin.get("/v1/search?q=pangolin").at("/total").equals("1"));

    page.navigate("/");
    page.keyboard().press("/");
    page.keyboard().type("pangolins\n");
    assertThat(results()).hasCount(3);

    link("Signed 2").click();
    link("Agent Cards 1").click();
    assertThat(page).hasURL(stack.url() + "/?q=pangolins&kind=listing&trait=signed");
    assertThat(results()).hasCount(1);
    assertThat(results()).containsText(signed.site().host());

    link("Remove filter Signed").click();
    assertThat(results()).hasCount(2);
  }

  @Test
  void theNextPageGoesOnWhereTheFirstEnded() {
    var urls =
        Stream.generate(() -> stack.agent("lemming"))
            .limit(22)
            .map(it -> it.serve(it.card()))
            .toList();
    urls.forEach(admin::submit);
    urls.forEach(admin::awaitIndexed);

    page.navigate("/?q=lemming");
    var hosts = new ArrayList<>(page.locator(".byline bdi").allTextContents());
    link("Next page").click();
    assertThat(main()).containsText("21–22 of 22");
    hosts.addAll(page.locator(".byline bdi").allTextContents());

    assertThat(hosts).hasSize(22).doesNotHaveDuplicates();
    assertThat(link("Next page")).hasCount(0);
  }

  @Test
  void anEmptyResultOffersAWayOn() {
    var agent = stack.agent("wombat");
    admin.submit(agent.serve(agent.card()));
    admin.awaitIndexed(agent.cardUrl());

    page.navigate("/?q=wombat+xylophonist");
    assertThat(main()).containsText("No agents match “wombat xylophonist”");
    link("Show 1 with some of the words").click();

    assertThat(results()).containsText("wombat");
  }

  @Test
  void aPhoneFoldsTheFiltersAwayAndFollowsTheDarkSetting() {
    page.setViewportSize(360, 740);
    page.navigate("/");
    assertThat(page.locator("body")).hasCSS("background-color", "rgb(245, 246, 249)");
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    assertThat(page.locator("body")).hasCSS("background-color", "rgb(14, 18, 27)");

    assertThat(page.locator(".facets .verified")).isHidden();
    page.getByText("Filters").first().press("Enter");
    assertThat(page.locator(".facets .verified")).isVisible();
    assertThat(overflow()).isZero();
  }

  @Test
  void mistakesGetAPageThatNamesThem() {
    assertThat(page.navigate("/?triat=signed").status()).isEqualTo(400);
    assertThat(main()).containsText("'triat' is unknown");

    for (var path : new String[] {"/nowhere", "/agents/1", "/agents/" + UUID.randomUUID()}) {
      assertThat(page.navigate(path).status()).as(path).isEqualTo(404);
      assertThat(link("Browse all agents")).isVisible();
    }
  }

  private Locator results() {
    return page.locator(".result");
  }
}
