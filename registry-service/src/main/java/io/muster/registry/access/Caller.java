package io.muster.registry.access;

import io.muster.api.areg.Owner;
import io.muster.events.Reach;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Someone with a valid token. */
public record Caller(
    String issuer, String subject, List<String> groups, boolean admin, Reach reach) {

  public Owner asOwner() {
    return Owner.ofUser(issuer, subject);
  }

  /** The user, and each of their groups. */
  public List<Owner> identities() {
    return Stream.concat(
            Stream.of(asOwner()), groups.stream().map(group -> Owner.ofGroup(issuer, group)))
        .toList();
  }

  public boolean isAmong(Collection<Owner> owners) {
    return identities().stream().anyMatch(owners::contains);
  }
}
