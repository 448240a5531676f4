package io.muster.signatures;

import static io.muster.signatures.Shape.Presence.KEPT;
import static io.muster.signatures.Shape.Presence.KIND;
import static io.muster.signatures.Shape.Presence.LEGACY;
import static io.muster.signatures.Shape.Presence.OFF_BY_DEFAULT;
import static io.muster.signatures.Shape.Presence.PLAIN;

import io.muster.signatures.Shape.Many;
import io.muster.signatures.Shape.Message;
import java.util.Map;

/** The fields of an A2A 1.0 Agent Card. */
final class CardSchema {
  static final Shape FREE = new Shape.Free();

  private static final Message MESSAGE = new Message(Map.of());
  private static final Message DESCRIBED = MESSAGE.with(PLAIN, FREE, "description");
  private static final Message FLOW = MESSAGE.with(PLAIN, FREE, "refreshUrl");
  private static final Message TOKEN_FLOW = FLOW.with(KEPT, FREE, "tokenUrl", "scopes");

  private static final Shape FLOWS =
      MESSAGE
          .with(
              KEPT,
              TOKEN_FLOW.with(KEPT, FREE, "authorizationUrl").with(PLAIN, FREE, "pkceRequired"),
              "authorizationCode")
          .with(KEPT, TOKEN_FLOW, "clientCredentials")
          .with(KEPT, TOKEN_FLOW.with(KEPT, FREE, "deviceAuthorizationUrl"), "deviceCode")
          .with(KEPT, FLOW.with(PLAIN, FREE, "authorizationUrl", "scopes"), "implicit")
          .with(KEPT, FLOW.with(PLAIN, FREE, "tokenUrl", "scopes"), "password");

  private static final Shape SCHEME =
      MESSAGE
          .with(KIND, DESCRIBED.with(KEPT, FREE, "location", "name"), "apiKeySecurityScheme")
          .with(
              KIND,
              DESCRIBED.with(KEPT, FREE, "scheme").with(PLAIN, FREE, "bearerFormat"),
              "httpAuthSecurityScheme")
          .with(
              KIND,
              DESCRIBED.with(KEPT, FLOWS, "flows").with(PLAIN, FREE, "oauth2MetadataUrl"),
              "oauth2SecurityScheme")
          .with(KIND, DESCRIBED.with(KEPT, FREE, "openIdConnectUrl"), "openIdConnectSecurityScheme")
          .with(KIND, DESCRIBED, "mtlsSecurityScheme");

  private static final Shape REQUIREMENTS =
      new Many(MESSAGE.with(PLAIN, new Many(MESSAGE.with(PLAIN, FREE, "list")), "schemes"));

  private static final Shape INTERFACE =
      MESSAGE
          .with(KEPT, FREE, "url", "protocolBinding", "protocolVersion")
          .with(PLAIN, FREE, "tenant");

  private static final Shape EXTENSION =
      DESCRIBED
          .with(PLAIN, FREE, "uri")
          .with(KEPT, FREE, "params")
          .with(OFF_BY_DEFAULT, FREE, "required");

  private static final Shape CAPABILITIES =
      MESSAGE
          .with(KEPT, FREE, "streaming", "pushNotifications", "extendedAgentCard")
          .with(PLAIN, new Many(EXTENSION), "extensions")
          .with(LEGACY, FREE, "stateTransitionHistory");

  private static final Shape SKILL =
      MESSAGE
          .with(KEPT, FREE, "id", "name", "description", "tags")
          .with(PLAIN, FREE, "examples", "inputModes", "outputModes")
          .with(PLAIN, REQUIREMENTS, "securityRequirements")
          .with(LEGACY, FREE, "security");

  static final Shape CARD =
      MESSAGE
          .with(KEPT, FREE, "name", "description", "version", "documentationUrl", "iconUrl")
          .with(KEPT, FREE, "defaultInputModes", "defaultOutputModes")
          .with(KEPT, new Many(INTERFACE), "supportedInterfaces")
          .with(KEPT, MESSAGE.with(KEPT, FREE, "url", "organization"), "provider")
          .with(KEPT, CAPABILITIES, "capabilities")
          .with(KEPT, new Many(SKILL), "skills")
          .with(PLAIN, new Many(SCHEME), "securitySchemes")
          .with(PLAIN, REQUIREMENTS, "securityRequirements")
          .with(LEGACY, FREE, "url", "preferredTransport", "additionalInterfaces")
          .with(LEGACY, FREE, "protocolVersion", "security", "supportsAuthenticatedExtendedCard");

  private CardSchema() {}
}
