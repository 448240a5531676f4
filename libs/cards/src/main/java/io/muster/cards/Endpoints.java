package io.muster.cards;

import static com.fasterxml.jackson.databind.node.JsonNodeType.STRING;

import io.muster.cards.Card.Endpoint;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads where to call an agent: A2A 1.0's {@code supportedInterfaces} and 0.3's {@code url}. */
final class Endpoints {
  private static final int MAX_VERSION_TRAITS = 10;
  private static final Pattern LOCAL_NAME =
      Pattern.compile("[^.]*|.*\\.(localhost|local|localdomain|internal|lan|svc|home\\.arpa)");

  private final Findings findings;
  private final Set<Endpoint> found = new LinkedHashSet<>();

  private Endpoints(Findings findings) {
    this.findings = findings;
  }

  static List<Endpoint> read(Field card, Findings findings, Set<String> traits) {
    var endpoints = new Endpoints(findings).all(card);
    endpoints.forEach(endpoint -> traits.add(Traits.transport(endpoint.transport())));
    endpoints.stream()
        .map(endpoint -> "a2a:" + endpoint.protocolVersion())
        .distinct()
        .limit(MAX_VERSION_TRAITS)
        .forEach(traits::add);
    return endpoints;
  }

  private List<Endpoint> all(Field card) {
    var cardVersion = version(card);
    for (var entry : findings.objects(card.get("supportedInterfaces"))) {
      add(
          findings.required(entry.get("url")),
          transport(entry.get("protocolBinding").or(entry.get("transport"))),
          version(entry).or(() -> cardVersion).orElse("1.0"));
    }
    var preferred = findings.text(card.get("preferredTransport"));
    var version = cardVersion.orElse("0.3");
    add(card.get("url"), preferred.isEmpty() ? "JSONRPC" : preferred, version);
    if (card.get("url").hasText()) {
      for (var entry : findings.objects(card.get("additionalInterfaces"))) {
        add(
            findings.required(entry.get("url")),
            transport(entry.get("transport").or(entry.get("protocolBinding"))),
            version);
      }
    }
    if (found.isEmpty()) {
      findings.add(
          ProblemCode.NO_ENDPOINT,
          card,
          "Nobody can call this agent. Add \"supportedInterfaces\" with a \"url\" (A2A 1.0), or a"
              + " top-level \"url\" (A2A 0.3).");
    }
    return List.copyOf(found);
  }

  private void add(Field url, String transport, String version) {
    if (!findings.is(STRING, url) || !url.hasText()) {
      return;
    }
    found.add(new Endpoint(url.text(), transport, version));
    if (!isPublicHttps(url.text())) {
      findings.add(
          ProblemCode.ENDPOINT_NOT_PUBLIC,
          url,
          "Callers may not be able to reach this endpoint safely. Give an absolute https:// URL"
              + " with a public DNS name.");
    }
  }

  private String transport(Field field) {
    return findings.text(findings.required(field));
  }

  private Optional<String> version(Field holder) {
    var field = holder.get("protocolVersion");
    var version = Traits.majorMinor(findings.text(field));
    if (version.isEmpty() && field.hasText()) {
      findings.add(
          ProblemCode.VERSION_UNREADABLE,
          field,
          "Write the A2A version in digits, such as \"1.0\".");
    }
    return version;
  }

  private static boolean isPublicHttps(String text) {
    try {
      var url = WebUrl.parse(text);
      return url.isHttps() && !LOCAL_NAME.matcher(url.host()).matches();
    } catch (InvalidUrlException e) {
      return false;
    }
  }
}
