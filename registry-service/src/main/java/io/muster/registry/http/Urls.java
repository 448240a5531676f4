package io.muster.registry.http;

import io.muster.cards.CardUrl;
import io.muster.cards.InvalidUrlException;
import io.muster.web.ApiException;

/** Reads the URLs in requests. */
public final class Urls {

  private Urls() {}

  public static CardUrl card(String text) {
    try {
      return CardUrl.parse(text);
    } catch (InvalidUrlException e) {
      throw ApiException.badRequest(e.problem().code(), e.problem().message());
    }
  }
}
