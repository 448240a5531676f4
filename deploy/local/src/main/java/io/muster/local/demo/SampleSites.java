package io.muster.local.demo;

import io.muster.embedded.Folders;
import io.muster.embedded.Loopback;
import io.muster.embedded.web.LocalWeb;
import io.muster.embedded.web.Site;
import io.muster.local.Resources;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The publishers of the demo. Their port, keys and signed cards are kept on disk, so that to the
 * crawler a restart changes nothing.
 */
final class SampleSites {
  final List<SampleCard> cards = Resources.list("/demo/cards.json", SampleCard[].class);
  final List<SampleAgent> agents = Resources.list("/demo/entries.json", SampleAgent[].class);
  final LocalWeb web;
  private final Path folder;

  SampleSites(Path folder) throws IOException {
    this.folder = folder;
    web = new LocalWeb(folder, rememberedPort(folder));
    for (var card : cards) {
      web.host(card.host()).serve(Site.KEYS_PATH, key(card.host()).publicJwks());
      serve(card, card.versions().size());
    }
    for (var agent : agents) {
      for (var version : agent.versions()) {
        web.host(agent.host()).serve(agent.path(version), agent.definition(version));
      }
    }
  }

  /** Versions count from 1. */
  void serve(SampleCard card, int version) throws IOException {
    var site = web.host(card.host());
    var key = key(card.host());
    site.serveCard(
        Folders.readOrCreate(
            folder.resolve(card.host()).resolve("card-" + version + ".json"),
            () -> card.sign(card.versions().get(version - 1), key, site.url(Site.KEYS_PATH))));
  }

  SigningKey key(String host) throws IOException {
    return SigningKey.parse(
        Folders.readOrCreate(
            folder.resolve(host).resolve("key.jwk"),
            () -> SigningKey.generate(Algorithm.ES256).privateJwk()));
  }

  private static int rememberedPort(Path folder) throws IOException {
    int port =
        Integer.parseInt(
            Folders.readOrCreate(folder.resolve("port"), () -> "" + Loopback.freePort()));
    if (!Loopback.isFree(port)) {
      throw new IOException(
          "The demo's sites need port %d, which is in use. Free it, or choose another --data folder."
              .formatted(port));
    }
    return port;
  }
}
