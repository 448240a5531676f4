package io.muster.search.skills;

import io.muster.a2a.Answer;
import io.muster.a2a.Arguments;
import io.muster.a2a.RpcException;
import io.muster.api.Json;
import io.muster.api.areg.Entry;
import io.muster.api.areg.Integrity;
import io.muster.api.directory.ListingDetail;
import io.muster.api.directory.ListingVersion;
import io.muster.client.MusterClient;
import io.muster.client.RefusedException;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/** The skills that ask the registry, as one caller. They block. */
record RegistrySkills(MusterClient registry) {
  static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
  static final Pattern VERSION = Pattern.compile("[0-9]{1,500}\\.[0-9]{1,500}\\.[0-9]{1,500}");

  private static final int WHOLE_BYTES = 32 * 1024;
  private static final int DEFAULT_VERSIONS = 10;
  private static final int MOST_VERSIONS = 50;

  private record History(ListingDetail listing, List<ListingVersion> versions) {}

  private record Resolved(Entry entry, Integrity integrity) {}

  private record Yanked(boolean yanked, String yankReason) {}

  Answer checkListing(Arguments arguments) {
    var report = registry.directory().check(arguments.text("url"));
    var summary =
        "The card %s, and %s listed now. Signature: %s. Problems: %s."
            .formatted(
                report.card().ok() ? "would be accepted" : "would not be accepted",
                report.listing() == null ? "is not" : "is",
                word(report.signature().result()),
                report.problems().size());
    return answer(summary, report);
  }

  Answer getAgentHistory(Arguments arguments) {
    var id = uuid(arguments, "id");
    long limit = Math.min(arguments.positive("limit", DEFAULT_VERSIONS), MOST_VERSIONS);
    var listing = registry.directory().listing(id);
    var versions = registry.directory().versions(id).versions();
    var summary =
        "The listing is %s. Signature: %s. Versions kept: %s."
            .formatted(
                word(listing.summary().status()),
                word(listing.signature().result()),
                versions.size());
    return answer(summary, new History(listing, versions.stream().limit(limit).toList()));
  }

  Answer resolveAgent(Arguments arguments) {
    var agent = uuid(arguments, "agent_id");
    var version = arguments.optionalText("version").map(String::strip);
    if (version.isPresent() && !VERSION.matcher(version.get()).matches()) {
      throw RpcException.invalidParams(
          "The argument 'version' must be three numbers, such as 1.4.0.");
    }
    var areg = registry.areg();
    try {
      var entry = version.isPresent() ? areg.resolve(agent, version.get()) : areg.resolve(agent);
      var integrity = areg.integrity(entry.registryId());
      var summary =
          "The entry is %s. Integrity of its definition: %s."
              .formatted(
                  entry.signature() == null ? "unsigned" : "signed", integrity.state().code());
      return answer(summary, new Resolved(entry, integrity));
    } catch (RefusedException refusal) {
      // The reason is the publisher's text, which an error message could not mark as such.
      var reason = refusal.yankReason().orElseThrow(() -> refusal);
      return answer("Its publisher yanked it. Do not use it.", new Yanked(true, reason));
    }
  }

  private static UUID uuid(Arguments arguments, String name) {
    var text = arguments.text(name).strip();
    if (!ID.matcher(text).matches()) {
      throw RpcException.invalidParams(
          "The argument '" + name + "' must be a UUID, as find_agents gives.");
    }
    return UUID.fromString(text);
  }

  private static Answer answer(String summary, Object body) {
    return Untrusted.answer(summary, Untrusted.cleaned(Json.write(body), WHOLE_BYTES));
  }

  private static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
