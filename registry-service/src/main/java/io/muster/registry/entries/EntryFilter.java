package io.muster.registry.entries;

import io.muster.web.Query;
import java.util.List;
import java.util.Optional;

/** The filters of {@code GET /v1/entries}: any of the tags, and all of the rest. */
record EntryFilter(
    List<String> tags,
    List<String> capabilities,
    Optional<String> conformanceLevel,
    Optional<String> publisherUrl,
    boolean includeYanked) {

  static EntryFilter from(Query query) {
    return new EntryFilter(
        query.all("tag"),
        query.all("capability"),
        query.optional("conformance_level"),
        query.optional("publisher_url"),
        query.flag("include_yanked"));
  }
}
