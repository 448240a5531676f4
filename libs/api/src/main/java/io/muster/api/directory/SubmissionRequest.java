package io.muster.api.directory;

/** Asks for a card to be checked and listed. */
public record SubmissionRequest(String url) {}
