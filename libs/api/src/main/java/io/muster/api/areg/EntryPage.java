package io.muster.api.areg;

import java.util.List;

/** One page of entries. */
public record EntryPage(List<Entry> entries, long total, long page, int perPage) {}
