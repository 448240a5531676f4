package io.muster.cli.entries;

import io.muster.cli.net.FetchException;
import io.muster.cli.net.Web;
import io.muster.cli.terminal.Failure;
import io.muster.definitions.Definition;
import io.muster.signatures.KeySet;
import io.muster.signatures.PublicKeys;

/** Fetches what an entry points to, from the publisher and never through the registry. */
record PublisherSite(Web web) {
  private static final int MAX_KEY_BYTES = 64 * 1024;

  byte[] definition(String url) {
    String cause;
    try {
      var response = web.get(url, Definition.MAX_BYTES, true);
      if (response.statusCode() == 200) {
        return response.body();
      }
      cause = "answered " + response.statusCode();
    } catch (FetchException e) {
      cause = e.reason();
    }
    throw Failure.negative(
        "definition_unreachable", "The definition at " + url + " " + cause + ".");
  }

  KeySet keys(String url) {
    try {
      var response = web.get(url, MAX_KEY_BYTES, false);
      return response.statusCode() == 200
          ? PublicKeys.read(response.body())
          : new KeySet.Unreachable(url + " answered " + response.statusCode() + ".");
    } catch (FetchException e) {
      return new KeySet.Unreachable(url + " " + e.reason() + ".");
    }
  }
}
