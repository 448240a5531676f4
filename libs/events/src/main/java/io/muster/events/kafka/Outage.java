package io.muster.events.kafka;

import java.sql.SQLException;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;

/** Tells a failure of PostgreSQL or Kafka, which passes, from a fault in the work, which stays. */
public final class Outage {

  // Data exception, constraint violation, limit exceeded, and an exception raised by a trigger.
  private static final Set<String> DATA_FAULTS = Set.of("22", "23", "54", "P0");

  private Outage() {}

  public static boolean explains(Throwable failure) {
    // A transaction manager reports why a commit failed as a suppressed exception.
    return causes(failure)
        .flatMap(cause ->
            Stream.concat(
                Stream.of(cause), Stream.of(cause.getSuppressed()).flatMap(Outage::causes)))
        .anyMatch(Outage::isInfrastructure);
  }

  private static Stream<Throwable> causes(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
  }

  private static boolean isInfrastructure(Throwable failure) {
    return switch (failure) {
      case SQLException sql ->
          sql.getSQLState() == null
              || DATA_FAULTS.stream().noneMatch(sql.getSQLState()::startsWith);
      case RecordTooLargeException _ -> false;
      case KafkaException _ -> true;
      default -> false;
    };
  }
}
