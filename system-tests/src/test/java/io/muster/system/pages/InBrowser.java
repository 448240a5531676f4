package io.muster.system.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A fresh tab for each test, which fails if a page asks for anything outside or breaks its CSP. */
abstract class InBrowser {
  final Stack stack = Stack.shared();
  final Caller admin = stack.admin();
  final List<String> requests = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();
  Page page;

  @BeforeEach
  void openTab() {
    page = Chromium.shared().newPage(new Browser.NewPageOptions().setBaseURL(stack.url()));
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
    page.onRequest(request -> requests.add(request.url()));
    page.onPageError(errors::add);
    page.onConsoleMessage(message -> {
      if (message.text().contains("Content Security Policy")) {
        errors.add(message.text());
      }
    });
  }

  @AfterEach
  void closeTab() {
    if (page != null) {
      page.close();
      assertThat(errors).isEmpty();
      assertThat(requests).allMatch(url -> url.startsWith(stack.url() + "/"));
    }
  }

  Locator link(String name) {
    return page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name));
  }

  Locator button(String name) {
    return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
  }

  Locator main() {
    return page.getByRole(AriaRole.MAIN);
  }

  /** How far the page reaches past the right edge of the window, in pixels. */
  int overflow() {
    return (int) page.evaluate("document.documentElement.scrollWidth - innerWidth");
  }
}
