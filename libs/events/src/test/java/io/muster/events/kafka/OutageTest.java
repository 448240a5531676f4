package io.muster.events.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class OutageTest {
  @Test
  void aCommitThatLostItsConnectionIsAnOutage() {
    assertThat(Outage.explains(commitFailedWith("08006"))).isTrue();
  }

  @Test
  void aCommitThatBrokeAConstraintIsNot() {
    assertThat(Outage.explains(commitFailedWith("23505"))).isFalse();
  }

  // The shape that Narayana and Agroal give it.
  private static Exception commitFailedWith(String sqlState) {
    var rollback = new Exception("Could not commit transaction");
    rollback.addSuppressed(new Exception("XA", new SQLException("Failed", sqlState)));
    return new RuntimeException(rollback);
  }
}
