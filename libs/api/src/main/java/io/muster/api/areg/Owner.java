package io.muster.api.areg;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/** One user of an OIDC issuer, by subject, or everyone whose token from it names a group. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Owner(String issuer, @Nullable String user, @Nullable String group) {

  public static Owner ofUser(String issuer, String subject) {
    return new Owner(issuer, subject, null);
  }

  public static Owner ofGroup(String issuer, String group) {
    return new Owner(issuer, null, group);
  }
}
