package io.muster.registry.entries;

import io.muster.api.areg.EntryDraft;
import io.muster.registry.access.Caller;
import io.muster.registry.hosts.BlockedHosts;
import io.muster.registry.origins.PublisherOrigin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A caller's wish to add a version to an agent.
 *
 * @param keyOrigin where its key is; null if it is unsigned
 * @param hostNames the names that a block on a host of its definition or key could have
 */
record Application(
    Caller caller,
    EntryDraft draft,
    @Nullable String keyOrigin,
    @Nullable String publisherOrigin,
    List<String> hostNames) {
  Application(Caller caller, EntryDraft draft, @Nullable String keyOrigin) {
    this(
        caller,
        draft,
        keyOrigin,
        PublisherOrigin.of(draft.publisher().url()).orElse(null),
        BlockedHosts.namesCovering(draft.aaifUrl(), draft.publisher().publicKeyUrl()));
  }
}
