package io.muster.local.gateway;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.local.Resources;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of deploy/routes.json. The first row that matches a path decides.
 *
 * @param service null for a path that must not be reachable from outside
 * @param areg whether errors here take AREG's shape
 */
public record Route(Match match, String path, @Nullable String service, boolean areg) {
  public static final List<Route> TABLE = Resources.list("/routes.json", Route[].class);

  /** As in the Kubernetes Gateway API, a prefix matches whole segments. */
  public enum Match {
    @JsonProperty("exact")
    EXACT,
    @JsonProperty("prefix")
    PREFIX
  }

  /** The route of a normalised path. */
  public static Route of(String requested) {
    for (var route : TABLE) {
      if (route.matches(requested)) {
        return route;
      }
    }
    throw new IllegalArgumentException("No route matches " + requested);
  }

  private boolean matches(String requested) {
    if (!requested.startsWith(path)) {
      return false;
    }
    if (requested.length() == path.length()) {
      return true;
    }
    // The services ignore matrix parameters, so a semicolon ends a segment too.
    char next = requested.charAt(path.length());
    return match == Match.PREFIX && (path.endsWith("/") || next == '/' || next == ';');
  }
}
