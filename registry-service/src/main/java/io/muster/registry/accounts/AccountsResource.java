package io.muster.registry.accounts;

import io.muster.api.accounts.Account;
import io.muster.registry.access.Callers;
import io.muster.registry.http.Ids;
import io.smallrye.common.annotation.RunOnVirtualThread;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** A publisher's say over the accounts of agents. */
@Path("/v1/accounts")
@Tag(name = "Accounts")
@SecurityRequirement(name = "bearer")
@RunOnVirtualThread
public class AccountsResource {

  private final Callers callers;
  private final Accounts accounts;

  AccountsResource(Callers callers, Accounts accounts) {
    this.callers = callers;
    this.accounts = accounts;
  }

  @GET
  @Operation(summary = "List the accounts that you approved")
  public Account.All accounts() {
    return new Account.All(accounts.ownedBy(callers.required()));
  }

  @PUT
  @Path("{id}/approval")
  @Operation(
      summary = "Approve an agent's account",
      description = "It can then make proofs in your name.")
  public Account approveAccount(@PathParam("id") String id) {
    return accounts.approve(callers.writer(), Ids.parse(id));
  }

  @DELETE
  @Path("{id}/approval")
  @Operation(summary = "Revoke an account's token, for good")
  public Account revokeAccount(@PathParam("id") String id) {
    return accounts.revoke(callers.writer(), Ids.parse(id));
  }
}
