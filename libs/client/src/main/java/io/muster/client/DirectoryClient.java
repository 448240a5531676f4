package io.muster.client;

import io.muster.api.directory.CheckReport;
import io.muster.api.directory.ListingDetail;
import io.muster.api.directory.ListingPage;
import io.muster.api.directory.ListingVersionDetail;
import io.muster.api.directory.ListingVersions;
import io.muster.api.directory.Submission;
import io.muster.api.directory.SubmissionRequest;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The routes under {@code /v1/directory}. */
public final class DirectoryClient {

  private static final String SUBMISSIONS = "/v1/directory/submissions";
  private static final String AGENTS = "/v1/directory/agents";

  private final Transport transport;

  DirectoryClient(Transport transport) {
    this.transport = transport;
  }

  public CheckReport check(String url) {
    return transport.get("/v1/directory/check?url=" + Transport.encode(url), CheckReport.class);
  }

  public Submission submit(String url) {
    return transport.send(
        "POST", SUBMISSIONS, "application/json", new SubmissionRequest(url), Submission.class);
  }

  public Submission submission(String url) {
    return transport.get(SUBMISSIONS + "?url=" + Transport.encode(url), Submission.class);
  }

  public ListingPage search(Map<String, List<String>> parameters) {
    return transport.get(AGENTS + Transport.query(parameters), ListingPage.class);
  }

  public ListingDetail listing(UUID id) {
    return transport.get(AGENTS + "/" + id, ListingDetail.class);
  }

  /** The card, byte for byte. */
  public byte[] card(UUID id) {
    return transport.get(AGENTS + "/" + id + "/card");
  }

  public ListingVersions versions(UUID id) {
    return transport.get(AGENTS + "/" + id + "/versions", ListingVersions.class);
  }

  public ListingVersionDetail version(UUID id, int number) {
    return transport.get(AGENTS + "/" + id + "/versions/" + number, ListingVersionDetail.class);
  }
}
