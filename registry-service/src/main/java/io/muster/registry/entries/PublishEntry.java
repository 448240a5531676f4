package io.muster.registry.entries;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.api.Json;
import io.muster.api.areg.EntryDraft;
import io.muster.api.areg.Receipt;
import io.muster.cards.InvalidUrlException;
import io.muster.cards.WebUrl;
import io.muster.definitions.Definition;
import io.muster.events.CallVerified.DefinitionChecked;
import io.muster.events.CallVerified.Unreachable;
import io.muster.registry.access.Caller;
import io.muster.registry.calls.DefinitionChecks;
import io.muster.signatures.DefinitionVerdict;
import io.muster.web.ApiException;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/**
 * {@code POST /v1/entries}: checks the entry, then its definition and signature, then stores it.
 */
@Singleton
class PublishEntry {

  private final DefinitionChecks definitions;
  private final AdmitEntry admission;

  PublishEntry(DefinitionChecks definitions, AdmitEntry admission) {
    this.definitions = definitions;
    this.admission = admission;
  }

  Receipt publish(Caller caller, ObjectNode body) {
    var draft = EntrySchema.read(body);
    var keyOrigin = keyOrigin(draft);
    var application = new Application(caller, draft, keyOrigin);
    admission.precheck(application);
    var definition = verifiedDefinition(caller, draft);
    if (draft.requiredCapabilities() == null && definition.requiredCapabilities() != null) {
      application = new Application(caller, withCapabilitiesOf(definition, body), keyOrigin);
    }
    return admission.store(application, definition);
  }

  private Definition verifiedDefinition(Caller caller, EntryDraft draft) {
    var answer =
        definitions.check(
            draft.aaifUrl(), draft.signature(), draft.publisher().publicKeyUrl(), caller.reach());
    return switch (answer) {
      case DefinitionChecked(var definition, var verdict) -> {
        requireMatch(definition, draft);
        requireValid(verdict, draft);
        yield definition;
      }
      case Unreachable(var cause) ->
          throw unprocessable(
              "definition_unreachable",
              "aaif_url could not be fetched (" + cause.code() + "). " + cause.message());
      default ->
          throw new IllegalStateException("A definition was answered with " + answer.getClass());
    };
  }

  private static void requireMatch(Definition definition, EntryDraft draft) {
    var mismatches =
        definition.mismatches(draft.agentId(), draft.agentVersion(), draft.requiredCapabilities());
    if (!mismatches.isEmpty()) {
      throw unprocessable("definition_mismatch", String.join(" ", mismatches));
    }
  }

  private static void requireValid(DefinitionVerdict verdict, EntryDraft draft) {
    switch (verdict) {
      case DefinitionVerdict.Valid _ -> {}
      case DefinitionVerdict.Unsigned _ -> {
        if (draft.signature() != null) {
          throw unprocessable("signature_invalid", "The signature could not be verified.");
        }
      }
      case DefinitionVerdict.Invalid invalid ->
          throw unprocessable("signature_invalid", invalid.reason());
      case DefinitionVerdict.KeyUnreachable unreachable ->
          throw keyUnreachable(unreachable.reason());
    }
  }

  // The copy is the entry's own from now on, so it must keep within an entry's limits.
  private static EntryDraft withCapabilitiesOf(Definition definition, ObjectNode body) {
    body.set("required_capabilities", Json.MAPPER.valueToTree(definition.requiredCapabilities()));
    try {
      return EntrySchema.read(body);
    } catch (ApiException e) {
      throw unprocessable(
          "definition_mismatch",
          "The definition's capabilities do not fit in an entry. " + e.detail());
    }
  }

  private static @Nullable String keyOrigin(EntryDraft draft) {
    var keyUrl = draft.publisher().publicKeyUrl();
    try {
      return draft.signature() == null || keyUrl == null ? null : WebUrl.parse(keyUrl).origin();
    } catch (InvalidUrlException e) {
      throw keyUnreachable(e.problem().message());
    }
  }

  private static ApiException keyUnreachable(String reason) {
    return unprocessable("key_unreachable", "publisher.public_key_url gave no key. " + reason);
  }

  private static ApiException unprocessable(String code, String detail) {
    return new ApiException(422, code, detail);
  }
}
