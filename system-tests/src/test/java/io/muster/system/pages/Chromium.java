package io.muster.system.pages;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import io.muster.system.harness.Programs;
import io.muster.testing.Scratch;
import java.util.List;
import java.util.Map;

/** One browser for all tests, which can reach localhost and nothing else. */
final class Chromium {
  private static Browser browser;

  private Chromium() {}

  static synchronized Browser shared() {
    var program = Programs.require("chromium");
    if (browser == null) {
      var noDownload =
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1"));
      var options =
          new BrowserType.LaunchOptions()
              .setExecutablePath(program)
              .setArgs(
                  List.of(
                      "--disable-background-networking",
                      "--no-proxy-server",
                      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"));
      browser = Scratch.closeAtExit(Playwright.create(noDownload)).chromium().launch(options);
    }
    return browser;
  }
}
