package io.muster.a2a;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.muster.cards.SafeText;
import java.util.List;

/** Something that an agent does: what its card says of it, and the arguments that it takes. */
public record Skill(
    String id,
    String name,
    String description,
    List<String> tags,
    List<String> examples,
    List<Parameter> parameters) {
  private static final int LONGEST_QUOTE = 64;

  /** Checks an object's members against the parameters. A null member is an absent one. */
  public Arguments accept(JsonNode members) {
    for (var member : members.properties()) {
      if (parameters.stream().noneMatch(known -> known.name().equals(member.getKey()))) {
        throw RpcException.invalidParams(
            "The argument '%s' is unknown. %s takes %s."
                .formatted(SafeText.of(member.getKey(), LONGEST_QUOTE), id, parameterNames()));
      }
    }
    for (var parameter : parameters) {
      var name = parameter.name();
      if (!members.hasNonNull(name)) {
        if (parameter.required()) {
          throw RpcException.invalidParams("The argument '" + name + "' is missing.");
        }
      } else if (!parameter.type().fits(members.path(name))) {
        throw RpcException.invalidParams(
            "The argument '" + name + "' must be " + parameter.type().inWords() + ".");
      }
    }
    return new Arguments(members);
  }

  private String parameterNames() {
    return parameters.isEmpty()
        ? "none"
        : parameters.stream().map(Parameter::name).collect(joining(", "));
  }
}
