package io.muster.events.logging;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.ConnectException;
import java.time.Instant;
import java.util.Optional;
import java.util.logging.Level;
import org.jboss.logmanager.ExtLogRecord;
import org.junit.jupiter.api.Test;

class RepeatsTest {
  private static final Instant START = Instant.parse("2027-01-01T00:00:00Z");

  private final Repeats repeats = new Repeats();

  @Test
  void aWarningShowsOnceAMinuteWithTheCountOfItsRepeats() {
    assertThat(log(Level.WARNING, 0, "Retrying in 100 ms")).hasValue("Retrying in 100 ms");
    assertThat(log(Level.WARNING, 1, "Retrying in 200 ms")).isEmpty();
    assertThat(log(Level.WARNING, 59, "Retrying in 400 ms")).isEmpty();

    assertThat(log(Level.WARNING, 60, "Retrying in 800 ms"))
        .hasValue("Retrying in 800 ms (and 2 more like it)");
    assertThat(log(Level.WARNING, 120, "Retrying in 800 ms")).hasValue("Retrying in 800 ms");
  }

  @Test
  void otherWarningsAndAllInformationGetThrough() {
    log(Level.WARNING, 0, "Kafka is down");
    log(Level.INFO, 0, "Listed a card");

    assertThat(log(Level.WARNING, 1, "PostgreSQL is down")).isPresent();
    assertThat(log(Level.INFO, 1, "Listed a card")).isPresent();
  }

  @Test
  void onlyARefusedConnectionLosesItsStackTrace() {
    var outage = new ExtLogRecord(Level.SEVERE, "The sweep failed", RepeatsTest.class.getName());
    outage.setThrown(new IllegalStateException(new ConnectException("Connection refused")));
    var fault = new ExtLogRecord(Level.SEVERE, "The sweep failed", RepeatsTest.class.getName());
    fault.setThrown(new IllegalStateException());

    assertThat(repeats.isLoggable(outage) && repeats.isLoggable(fault)).isTrue();

    assertThat(outage.getMessage()).isEqualTo("The sweep failed: Connection refused");
    assertThat(outage.getThrown()).isNull();
    assertThat(fault.getThrown()).isNotNull();
  }

  private Optional<String> log(Level level, int second, String message) {
    var record = new ExtLogRecord(level, message, RepeatsTest.class.getName());
    record.setInstant(START.plusSeconds(second));
    return Optional.of(record).filter(repeats::isLoggable).map(ExtLogRecord::getMessage);
  }
}
