package io.muster.cards;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads an ERC-8004 domain file, {@code /.well-known/agent-registration.json}. */
public final class DomainFile {
  private static final int MAX_REGISTRATIONS = 100;
  private static final Pattern REGISTRY =
      Pattern.compile("[A-Za-z0-9-]{1,32}:[\\w-]{1,64}:[\\w.%-]{1,128}");
  private static final Pattern AGENT_ID = Pattern.compile("[^\\p{C}]{1,256}");

  private DomainFile() {}

  public static boolean isJson(byte[] file) {
    return JsonDocument.tryParse(file).isPresent();
  }

  /** The distinct well-formed registrations. Never throws. */
  public static List<Registration> registrations(byte[] file) {
    var list =
        JsonDocument.tryParse(file).map(json -> Field.root(json.root()).get("registrations"));
    var found = new LinkedHashMap<String, Registration>();
    for (var entry :
        list.filter(field -> field.value().isArray()).map(Field::children).orElse(List.of())) {
      var registry = entry.get("agentRegistry").text();
      var id = entry.get("agentId");
      if (REGISTRY.matcher(registry).matches() && isId(id) && found.size() < MAX_REGISTRATIONS) {
        // The case of an EVM address is only a checksum.
        var key = registry.startsWith("eip155:") ? registry.toLowerCase(Locale.ROOT) : registry;
        found.putIfAbsent(key + " " + id.text(), new Registration(registry, id.text()));
      }
    }
    return List.copyOf(found.values());
  }

  private static boolean isId(Field id) {
    var value = id.value();
    return (value.isTextual() || (value.isIntegralNumber() && !id.text().startsWith("-")))
        && AGENT_ID.matcher(value.asText()).matches()
        && !id.text().isEmpty();
  }
}
