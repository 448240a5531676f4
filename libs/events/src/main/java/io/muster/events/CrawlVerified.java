package io.muster.events;

import io.muster.signatures.Verdict;

/** A check with its verdict, which is {@code unsigned} when there was no card. */
public record CrawlVerified(CrawlFetched check, Verdict verdict) {}
