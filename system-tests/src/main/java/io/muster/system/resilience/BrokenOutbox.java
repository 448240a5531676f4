package io.muster.system.resilience;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;

/** Shows that the comparison can fail, by dropping events on their way into the outbox. */
record BrokenOutbox(Trial trial) {
  void isNoticedAndRepaired() throws SQLException {
    var agent = trial.stack.agent("unheard");
    var draft = agent.version("1.0.0");
    trial.execute(
        """
        create function swallow() returns trigger language plpgsql as 'begin return null; end';
        create trigger swallow before insert on outbox for each row execute function swallow()
        """);
    try {
      trial.publish(draft);
    } finally {
      trial.execute("drop function swallow cascade");
    }
    // What comes later has reached search, so the lost event is not merely late.
    trial.awaitRecovery();

    assertThat(Comparison.difference(trial))
        .contains("missing agents in search", trial.admin.resolve(agent).registryId().toString());

    trial.admin.post("/v1/admin/catalog/republish", null).expect(202);
  }
}
