package io.muster.search.pages;

import io.muster.api.directory.CheckReport;
import io.muster.cards.ProblemCode;
import io.muster.cards.Traits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The check-and-submit form, as it was filled in, and what came of it.
 *
 * @param refusal why the registry would not check or take the URL, or empty
 */
public record SubmitView(String url, String token, @Nullable CheckReport report, String refusal) {
  /** Opens the token's field when it is in use, or when a token may be what was missing. */
  public boolean showToken() {
    return !token.isEmpty()
        || !refusal.isEmpty()
        || (report != null
            && report.problems().stream()
                .anyMatch(
                    it -> it.is(ProblemCode.ADDRESS_BLOCKED) || it.is(ProblemCode.URL_INVALID)));
  }

  public List<String> declared() {
    return report == null
        ? List.of()
        : report.traits().stream()
            .filter(it -> !it.equals(Traits.SIGNED))
            .map(TraitWording::fullName)
            .toList();
  }
}
