package io.muster.registry.hosts;

import io.muster.api.admin.BlockedHost;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A blocked host. */
@Entity
@Table(name = "blocked_hosts")
public class StoredBlock {

  @Id private String host;
  private String reason;
  private Instant blockedAt;

  protected StoredBlock() {}

  public StoredBlock(BlockedHost block) {
    this.host = block.host();
    this.reason = block.reason();
    this.blockedAt = block.blockedAt();
  }

  public BlockedHost describe() {
    return new BlockedHost(host, reason, blockedAt);
  }
}
