package io.muster.search.pages;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A link that changes the search.
 *
 * @param count the matches that it leads to, where that is known
 */
public record Choice(String label, String href, boolean chosen, @Nullable Long count) {
  /** Choices under one heading. */
  public record Group(String title, List<Choice> choices) {}
}
