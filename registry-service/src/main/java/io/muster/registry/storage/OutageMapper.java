package io.muster.registry.storage;

import io.muster.events.kafka.Outage;
import io.muster.web.ErrorMappers;
import io.quarkus.narayana.jta.QuarkusTransactionException;
import io.vertx.ext.web.RoutingContext;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.HeuristicMixedException;
import jakarta.transaction.RollbackException;
import jakarta.transaction.SystemException;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Answers 503 when a write fails because PostgreSQL is away. */
public class OutageMapper {

  @ServerExceptionMapper({
    PersistenceException.class,
    RollbackException.class,
    HeuristicMixedException.class,
    SystemException.class,
    QuarkusTransactionException.class
  })
  public Response failed(Exception failure, RoutingContext context) {
    return Outage.explains(failure)
        ? ErrorMappers.reply(Reads.unavailable(failure), context)
        : new ErrorMappers().unexpected(failure, context);
  }
}
