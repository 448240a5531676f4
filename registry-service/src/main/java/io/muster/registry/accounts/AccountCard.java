package io.muster.registry.accounts;

import static io.muster.a2a.Parameter.Type.BOOLEAN;
import static io.muster.a2a.Parameter.Type.TEXT;
import static io.muster.a2a.Parameter.Type.TEXTS;
import static io.muster.a2a.Parameter.optional;
import static io.muster.a2a.Parameter.required;

import io.muster.a2a.AgentCard;
import io.muster.a2a.Parameter;
import io.muster.a2a.Skill;
import io.muster.registry.PublicUrl;
import java.util.List;

/** What the account agent offers. */
final class AccountCard {

  static final String PATH = "/account";

  static final Skill REGISTER =
      skill(
          "register_agent",
          "Register",
          "Gives an account id and a token. The token works once a publisher approves the account, within 7 days.",
          "\"name\": \"Billing\"",
          required("name", TEXT, "What to call the agent."));

  static final Skill GET_PROFILE =
      new Skill(
          "get_profile",
          "Read the profile",
          "Gives the account and its proofs.",
          List.of("account"),
          List.of("{\"skill\": \"get_profile\"}"),
          List.of());

  static final Skill UPDATE_PROFILE =
      skill(
          "update_profile",
          "Update the profile",
          "Sets the agent's name, its card's URL or what it watches. A card URL grants nothing until it is proved.",
          "\"card_url\": \"https://billing.example\"",
          optional("name", TEXT, "What to call the agent."),
          optional("card_url", TEXT, "The URL or host of the agent's own card."),
          optional(
              "watch",
              TEXTS,
              "Ids of listings and AREG agents, for push configurations made afterwards."));

  static final Skill START_VERIFICATION =
      skill(
          "start_verification",
          "Start a proof",
          "Starts a proof that the profile's card is this agent's. It stays open for 72 hours.",
          "\"method\": \"card_key\"",
          required("method", TEXT, "card_key, a2a_callback or well_known."));

  static final Skill CHECK_VERIFICATION =
      skill(
          "check_verification",
          "Check a proof",
          "Tests a proof now. Every attempt spends the nonce; get_profile gives the next.",
          "\"proof_id\": \"3f0d6a52-8c1b-4e77-b0a9-5e2c7d41f6e3\"",
          required("proof_id", TEXT, "From start_verification."),
          optional(
              "jws", TEXT, "For card_key: a compact JWS of aud, proof_id, nonce, iat and exp."));

  static final Skill SET_LISTED =
      skill(
          "set_listed",
          "Delist or relist",
          "Takes the proved card out of the directory, or puts it back.",
          "\"listed\": false",
          required("listed", BOOLEAN, "False delists the card."));

  private static final String SCHEME = "agentToken";

  private AccountCard() {}

  static byte[] unsigned(PublicUrl muster) {
    var description =
        "Lets an agent register with this Muster, prove that a card is its own, and hear of changes. For pushes, configure the task whose id is the account's.";
    var card =
        new AgentCard("Muster Accounts", description, "1.0.0", muster.base() + PATH)
            .pushNotifications()
            .extension(
                muster.verifyExtension(),
                "Muster sends this to an agent to test an a2a_callback proof.")
            .bearerScheme(SCHEME, "The agent_token from register_agent.")
            .skill(REGISTER);
    for (var skill :
        List.of(GET_PROFILE, UPDATE_PROFILE, START_VERIFICATION, CHECK_VERIFICATION, SET_LISTED)) {
      card.skill(skill, SCHEME, "account");
    }
    return card.toBytes();
  }

  private static Skill skill(
      String id,
      String name,
      String description,
      String exampleArguments,
      Parameter... parameters) {
    var example = "{\"skill\": \"" + id + "\", " + exampleArguments + "}";
    return new Skill(
        id, name, description, List.of("account"), List.of(example), List.of(parameters));
  }
}
