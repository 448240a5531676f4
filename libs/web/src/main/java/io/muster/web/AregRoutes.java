package io.muster.web;

import java.util.List;

/** The paths that speak AREG's media type and error shape. */
final class AregRoutes {

  private static final List<String> ROOTS = List.of("/v1/entries", "/v1/resolve", "/v1/agents");

  private AregRoutes() {}

  static boolean include(String path) {
    for (var root : ROOTS) {
      if (path.startsWith(root)
          && (path.length() == root.length() || path.charAt(root.length()) == '/')) {
        return true;
      }
    }
    return false;
  }
}
