package io.muster.crawler.checks;

import io.muster.crawler.fetch.Validators;

/** The last accepted bytes of a card, which stand in for the body of a 304. */
public record StoredCard(byte[] bytes, Validators validators) {}
