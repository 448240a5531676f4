package io.muster.api.feed;

import java.util.List;

/**
 * Changes in commit order. Pass {@code next} as {@code after} to go on, even from an empty page.
 */
public record ChangePage(List<Change> changes, long next) {}
