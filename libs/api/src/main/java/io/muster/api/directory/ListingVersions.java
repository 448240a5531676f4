package io.muster.api.directory;

import java.util.List;

/** A listing's history, newest first. */
public record ListingVersions(List<ListingVersion> versions) {}
