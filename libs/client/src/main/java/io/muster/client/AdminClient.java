package io.muster.client;

import io.muster.api.admin.BlockedHost;
import io.muster.api.admin.DeadLetters;
import io.muster.api.admin.Report;
import java.util.Map;
import java.util.UUID;

/** Moderation and repair. Anyone may report, and a proof will do to delist or purge. */
public final class AdminClient {

  private static final String JSON = "application/json";
  private static final String BLOCKS = "/v1/admin/blocked-hosts";

  private final Transport transport;

  AdminClient(Transport transport) {
    this.transport = transport;
  }

  public Report report(Report.Request request) {
    return transport.send("POST", "/v1/reports", JSON, request, Report.class);
  }

  public Report.Page openReports() {
    return transport.get("/v1/reports?per_page=100", Report.Page.class);
  }

  public Report resolveReport(UUID id, String resolution) {
    return transport.send(
        "PUT",
        "/v1/reports/" + id + "/resolution",
        JSON,
        new Report.Resolution(resolution),
        Report.class);
  }

  public void setDelisted(UUID listing, boolean delisted) {
    transport.call(delisted ? "PUT" : "DELETE", "/v1/directory/agents/" + listing + "/delisting");
  }

  public void purge(UUID listing, int version) {
    transport.call("DELETE", "/v1/directory/agents/" + listing + "/versions/" + version);
  }

  public BlockedHost.All blockedHosts() {
    return transport.get(BLOCKS, BlockedHost.All.class);
  }

  public BlockedHost block(String host, String reason) {
    return transport.send(
        "PUT",
        BLOCKS + "/" + Transport.encode(host),
        JSON,
        Map.of("reason", reason),
        BlockedHost.class);
  }

  public void unblock(String host) {
    transport.call("DELETE", BLOCKS + "/" + Transport.encode(host));
  }

  public DeadLetters deadLetters() {
    return transport.get("/v1/admin/dead-letters", DeadLetters.class);
  }

  public DeadLetters.Replay replayDeadLetters() {
    return transport.send(
        "POST", "/v1/admin/dead-letters/replay", JSON, Map.of(), DeadLetters.Replay.class);
  }

  public void rotateKey() {
    transport.call("POST", "/v1/admin/signing-key/rotation");
  }

  public void republishCatalog() {
    transport.call("POST", "/v1/admin/catalog/republish");
  }
}
