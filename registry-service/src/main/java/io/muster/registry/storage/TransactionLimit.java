package io.muster.registry.storage;

import io.muster.registry.RegistrySettings;
import io.muster.web.ApiException;
import jakarta.annotation.Priority;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InvocationContext;
import jakarta.transaction.TransactionSynchronizationRegistry;
import jakarta.transaction.Transactional;
import java.util.concurrent.Semaphore;

/**
 * Refuses to begin a transaction while too many are under way. Virtual threads would otherwise
 * queue for the connection pool in any number.
 */
@Interceptor
@Transactional
@Priority(Interceptor.Priority.PLATFORM_BEFORE + 100)
class TransactionLimit {
  /** Apart from the interceptor, of which each intercepted bean has its own. */
  @Singleton
  static class Room {
    final Semaphore places;

    Room(RegistrySettings settings) {
      places = new Semaphore(settings.maxWaitingWrites());
    }
  }

  private final Semaphore places;
  private final TransactionSynchronizationRegistry transactions;

  @Inject
  TransactionLimit(Room room, TransactionSynchronizationRegistry transactions) {
    this.transactions = transactions;
    this.places = room.places;
  }

  @AroundInvoke
  Object admit(InvocationContext call) throws Exception {
    if (transactions.getTransactionKey() != null) {
      return call.proceed();
    }
    if (!places.tryAcquire()) {
      throw ApiException.unavailable("Too many writes are waiting. Try again shortly.");
    }
    try {
      return call.proceed();
    } finally {
      places.release();
    }
  }
}
