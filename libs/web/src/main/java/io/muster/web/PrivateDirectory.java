package io.muster.web;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Demands a token for everything that could show a listing, where the operator has asked for that.
 * AREG's reads stay public, as the draft requires.
 */
@Singleton
class PrivateDirectory {

  private static final int AFTER_AUTHENTICATION = 50;
  private static final List<String> OPEN_FOLDERS = List.of("/q/", "/assets/");
  private static final List<String> OPEN_PAGES =
      List.of(
          "/bot",
          "/v1/auth",
          "/.well-known/jwks.json",
          "/.well-known/agent-card.json",
          "/account",
          "/account/.well-known/agent-card.json");

  void install(
      @Observes Filters filters,
      @ConfigProperty(name = "muster.directory.reads-need-token") boolean readsNeedToken) {
    if (readsNeedToken) {
      filters.register(PrivateDirectory::demandToken, AFTER_AUTHENTICATION);
    }
  }

  private static void demandToken(RoutingContext context) {
    var path = context.normalizedPath();
    if (AregRoutes.include(path)
        || OPEN_PAGES.contains(path)
        || OPEN_FOLDERS.stream().anyMatch(path::startsWith)) {
      context.next();
      return;
    }
    Tokens.identify(context)
        .subscribe()
        .with(
            identity -> {
              if (identity.isAnonymous()) {
                ErrorReply.to(path, Tokens.missing()).send(context);
              } else {
                context.next();
              }
            },
            refusal -> ErrorReply.to(path, (ApiException) refusal).send(context));
  }
}
