package io.muster.search.pages;

import io.muster.api.directory.Submission;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;

/** The pages under {@code templates/}. The build checks each against its parameters. */
@CheckedTemplate(basePath = "")
final class Templates {
  private Templates() {}

  static native TemplateInstance search(SearchView view);

  static native TemplateInstance listing(ListingView view);

  static native TemplateInstance version(VersionView view);

  static native TemplateInstance agent(AgentView view);

  static native TemplateInstance submit(SubmitView view);

  static native TemplateInstance submission(Submission submission);

  static native TemplateInstance bot(String userAgent, String robotsToken);

  static native TemplateInstance api(ApiView view);

  static native TemplateInstance error(int status, String title, String message);
}
