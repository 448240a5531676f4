package io.muster.registry.accounts;

import io.muster.a2a.Answer;
import io.muster.a2a.Arguments;
import io.muster.api.accounts.Account;
import io.muster.api.proofs.Proof;
import io.muster.cards.CardUrl;
import io.muster.registry.access.Secrets;
import io.muster.registry.http.Ids;
import io.muster.registry.http.JsonBody;
import io.muster.registry.http.Urls;
import io.muster.registry.listings.Delisting;
import io.muster.registry.listings.Listings;
import io.muster.registry.proofs.CheckProof;
import io.muster.registry.proofs.Proofs;
import io.muster.registry.proofs.ProofsResource;
import io.muster.registry.proofs.ProvedListings;
import io.muster.web.ApiException;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** What the account agent does for a caller whose standing is already settled. */
@Singleton
class AccountSkills {

  /** The one time that the token is shown. */
  record Registration(UUID accountId, String agentToken, Account.State state) {}

  record Profile(Account account, List<Proof> proofs) {}

  private static final int MAX_NAME_LENGTH = 256;

  private final Accounts accounts;
  private final Proofs proofs;
  private final CheckProof checker;
  private final ProvedListings proved;
  private final Listings listings;
  private final Delisting delisting;

  AccountSkills(
      Accounts accounts,
      Proofs proofs,
      CheckProof checker,
      ProvedListings proved,
      Listings listings,
      Delisting delisting) {
    this.accounts = accounts;
    this.proofs = proofs;
    this.checker = checker;
    this.proved = proved;
    this.listings = listings;
    this.delisting = delisting;
  }

  Answer register(Arguments arguments) {
    var token = "muster_agent_" + Secrets.next();
    var account = accounts.register(name(arguments.text("name")), token);
    return new Answer(
        "Keep the agent_token, and ask a publisher to run: muster account approve "
            + account.accountId(),
        new Registration(account.accountId(), token, account.state()));
  }

  Answer profile(StoredAccount account) {
    return new Answer(
        "Here is the profile.", new Profile(account.describe(), proofs.heldBy(account.asProver())));
  }

  Answer update(StoredAccount account, Arguments arguments) {
    var name = arguments.optionalText("name").map(AccountSkills::name);
    var card = arguments.optionalText("card_url").map(Urls::card);
    var watch = arguments.texts("watch").stream().map(text -> id("watch", text)).toList();
    var changed =
        accounts.change(
            account.describe().accountId(),
            stored -> {
              name.ifPresent(given -> stored.name = given);
              card.ifPresent(given -> stored.cardUrl = given.toString());
              if (!watch.isEmpty()) {
                stored.watch(watch);
              }
            });
    return new Answer("The profile is updated.", changed);
  }

  Answer startProof(StoredAccount account, Arguments arguments) {
    var proof =
        proofs.start(
            account.asProver(), ProofsResource.method(arguments.text("method")), card(account));
    return new Answer(proof.instructions(), proof);
  }

  Answer checkProof(StoredAccount account, Arguments arguments) {
    var jws = arguments.optionalText("jws").orElse(null);
    return new Answer(
        "The proof holds.",
        checker.onRequest(account.asProver(), id("proof_id", arguments.text("proof_id")), jws));
  }

  Answer setListed(StoredAccount account, Arguments arguments) {
    var listed = arguments.flag("listed");
    var id =
        listings
            .idOf(card(account).toString())
            .orElseThrow(() -> ApiException.notFound("The profile's card was never listed."));
    var prover = account.asProver();
    delisting.byCaller(prover.publisher(), proved.standingOf(prover, id), id, !listed);
    return new Answer(
        listed ? "Your delisting is undone." : "The card is delisted.", Map.of("listing_id", id));
  }

  private static CardUrl card(StoredAccount account) {
    var url = account.cardUrl;
    if (url == null) {
      throw JsonBody.invalid("Set card_url with update_profile first.");
    }
    return CardUrl.parse(url);
  }

  private static String name(String text) {
    if (text.isBlank() || text.length() > MAX_NAME_LENGTH) {
      throw JsonBody.invalid(
          "'name' must not be blank, or longer than " + MAX_NAME_LENGTH + " characters.");
    }
    return text;
  }

  private static UUID id(String argument, String text) {
    return Ids.read(text).orElseThrow(() -> JsonBody.invalid("'" + argument + "' takes UUIDs."));
  }
}
