package io.muster.registry.keys;

import io.muster.registry.access.Caller;
import io.muster.registry.audit.Audit;
import io.muster.registry.audit.Audit.Action;
import io.muster.registry.storage.Reads;
import io.muster.signatures.Algorithm;
import io.muster.signatures.SigningKey;
import io.muster.web.ApiException;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Tuple;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import org.hibernate.Session;

/**
 * The one key that signs Muster's cards and pushes. Each use reads it from the database, so all
 * replicas change keys at the same moment.
 */
@ApplicationScoped
public class OwnKey {

  private final Session session;
  private final Reads reads;
  private final Audit audit;

  OwnKey(Session session, Reads reads, Audit audit) {
    this.session = session;
    this.reads = reads;
    this.audit = audit;
  }

  public Uni<SigningKey> current() {
    return reads
        .one(
            "select private_jwk from signing_key",
            Tuple.tuple(),
            () -> ApiException.unavailable("The registry has no signing key yet."))
        .map(row -> SigningKey.parse(row.getString(0)));
  }

  @Transactional
  void createUnlessThere(@Observes StartupEvent event) {
    store("insert into signing_key values (1, ?1) on conflict do nothing");
  }

  @Transactional
  SigningKey rotate(Caller admin) {
    var key = store("update signing_key set private_jwk = ?1");
    audit.record(admin, Action.ROTATE_KEY, "signing-key", key.kid());
    return key;
  }

  private SigningKey store(String statement) {
    var key = SigningKey.generate(Algorithm.ES256);
    session.createNativeMutationQuery(statement).setParameter(1, key.privateJwk()).executeUpdate();
    return key;
  }
}
