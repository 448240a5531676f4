package io.muster.registry.agents;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.areg.Owner;
import io.muster.registry.access.Caller;
import io.muster.registry.http.JsonBody;

/** Reads an owner from a request. The issuer is the caller's own unless it is given. */
public final class OwnerRequest {

  private static final int MAX_LENGTH = 512;

  private OwnerRequest() {}

  public static Owner read(JsonNode json, Caller caller) {
    if (!(json instanceof ObjectNode object)) {
      throw JsonBody.invalid("An owner is an object with either 'user' or 'group'.");
    }
    var body = new JsonBody(object).allowing("issuer", "user", "group");
    var user = body.optionalText("user", MAX_LENGTH);
    var group = body.optionalText("group", MAX_LENGTH);
    if (user.isPresent() == group.isPresent()) {
      throw JsonBody.invalid("An owner has either 'user', the token's subject, or 'group'.");
    }
    var issuer = body.optionalText("issuer", MAX_LENGTH).orElse(caller.issuer());
    return new Owner(issuer, user.orElse(null), group.orElse(null));
  }
}
