package io.muster.registry.submissions;

import io.muster.registry.RegistrySettings;
import io.muster.registry.access.Caller;
import io.muster.registry.access.Callers;
import io.muster.registry.access.RateLimit;
import io.muster.web.ClientAddresses;
import io.vertx.core.http.HttpServerRequest;
import java.util.Optional;

/** Admits the callers of one directory route, each at the rate that their standing allows. */
public final class Submitters {

  private final Callers callers;
  private final ClientAddresses addresses;
  private final boolean needToken;
  private final RateLimit anonymous;
  private final RateLimit authenticated;

  public Submitters(
      Callers callers, ClientAddresses addresses, RegistrySettings settings, String what) {
    this.callers = callers;
    this.addresses = addresses;
    this.needToken = settings.submissionsNeedToken();
    this.anonymous = new RateLimit(settings.anonymousPerMinute(), "anonymous " + what);
    this.authenticated = new RateLimit(settings.authenticatedPerMinute(), what);
  }

  /** Empty for an anonymous caller. */
  public Optional<Caller> admit(HttpServerRequest request) {
    var caller = needToken ? Optional.of(callers.required()) : callers.optional();
    if (caller.isEmpty()) {
      anonymous.spend(ClientAddresses.network(addresses.of(request)));
    } else if (!caller.get().admin()) {
      authenticated.spend(caller.get().asOwner());
    }
    return caller;
  }
}
