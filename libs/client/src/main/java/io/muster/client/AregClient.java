package io.muster.client;

import io.muster.api.areg.AgentPage;
import io.muster.api.areg.AgentVersions;
import io.muster.api.areg.Entry;
import io.muster.api.areg.EntryDraft;
import io.muster.api.areg.Integrity;
import io.muster.api.areg.Receipt;
import io.muster.api.areg.YankRequest;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** AREG's routes, which any AREG server has, and then Muster's additions. */
public final class AregClient {

  private final Transport transport;

  AregClient(Transport transport) {
    this.transport = transport;
  }

  public Entry entry(UUID registryId) {
    return transport.get("/v1/entries/" + registryId, Entry.class);
  }

  public Entry resolve(UUID agentId) {
    return transport.get("/v1/resolve/" + agentId, Entry.class);
  }

  public Entry resolve(UUID agentId, String version) {
    return transport.get("/v1/resolve/" + agentId + "/" + Transport.encode(version), Entry.class);
  }

  public Receipt publish(EntryDraft draft) {
    return transport.send("POST", "/v1/entries", Entry.MEDIA_TYPE, draft, Receipt.class);
  }

  public Entry yank(UUID registryId, String reason) {
    return transport.send(
        "DELETE",
        "/v1/entries/" + registryId,
        Entry.MEDIA_TYPE,
        new YankRequest(reason),
        Entry.class);
  }

  /** Muster only. */
  public Integrity integrity(UUID registryId) {
    return transport.get("/v1/entries/" + registryId + "/integrity", Integrity.class);
  }

  /** Muster only. Pages hold 100 versions and count from 1. */
  public AgentVersions versions(UUID agentId, long page) {
    return transport.get(
        "/v1/agents/" + agentId + "/versions?per_page=100&page=" + page, AgentVersions.class);
  }

  /** Muster only. */
  public AgentPage search(Map<String, List<String>> parameters) {
    return transport.get("/v1/search" + Transport.query(parameters), AgentPage.class);
  }
}
