package io.muster.registry.accounts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import io.muster.a2a.Call;
import io.muster.a2a.RpcError;
import io.muster.a2a.RpcException;
import io.muster.a2a.Version;
import io.muster.api.Json;
import io.muster.api.feed.ChangeFilter;
import io.muster.api.feed.Subscription;
import io.muster.registry.http.Ids;
import io.muster.registry.listings.Listings;
import io.muster.registry.push.A2aTarget;
import io.muster.registry.push.Subscribe;
import io.muster.registry.push.Subscriptions;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A2A's push configuration methods. An account has one standing task, with the account's own id,
 * and each configuration of it is an ordinary subscription.
 */
@Singleton
class PushConfigs {

  private final Subscribe subscriber;
  private final Subscriptions subscriptions;
  private final Listings listings;

  PushConfigs(Subscribe subscriber, Subscriptions subscriptions, Listings listings) {
    this.subscriber = subscriber;
    this.subscriptions = subscriptions;
    this.listings = listings;
  }

  JsonNode create(StoredAccount account, Call<?> call) {
    var taskId = task(account, call.params().path("taskId"));
    var config =
        call.version() == Version.V0_3
            ? call.params().path("pushNotificationConfig")
            : call.params();
    var url = config.path("url").asText("");
    var token = config.path("token").asText("");
    if (!url.matches("[!-~]{1,2048}") || !token.matches("[ -~]{0,1024}")) {
      throw RpcException.invalidParams(
          "A configuration needs a \"url\", and its \"token\" must be 1,024 ASCII characters at most.");
    }
    if (!config.path("authentication").path("credentials").asText("").isEmpty()) {
      throw RpcException.invalidParams(
          "Muster keeps no credentials. Each push carries a JWT signed with the key of its card.");
    }
    var request =
        new Subscription.Request(url, new ChangeFilter(List.of(), watched(account), List.of()));
    var target = new A2aTarget(call.version(), taskId, token.isEmpty() ? null : token);
    var reach = account.asProver().publisher().reach();
    return toJson(
        subscriber.subscribe(account.asSubscriber(), reach, request, target),
        taskId,
        call.version());
  }

  JsonNode get(StoredAccount account, Call<?> call) {
    var taskId = task(account, call);
    return toJson(
        subscriptions.get(account.asSubscriber(), configId(call)), taskId, call.version());
  }

  JsonNode list(StoredAccount account, Call<?> call) {
    var taskId = task(account, call);
    var configs = Json.MAPPER.createArrayNode();
    subscriptions
        .ownedBy(account.asSubscriber())
        .forEach(each -> configs.add(toJson(each, taskId, call.version())));
    return call.version() == Version.V0_3
        ? configs
        : Json.MAPPER.createObjectNode().put("nextPageToken", "").set("configs", configs);
  }

  JsonNode delete(StoredAccount account, Call<?> call) {
    task(account, call);
    subscriptions.remove(account.asSubscriber(), configId(call));
    return call.version() == Version.V0_3 ? NullNode.getInstance() : Json.MAPPER.createObjectNode();
  }

  private List<UUID> watched(StoredAccount account) {
    var ids = new ArrayList<>(account.describe().watch());
    Optional.ofNullable(account.cardUrl).flatMap(listings::idOf).ifPresent(ids::add);
    if (ids.isEmpty()) {
      throw RpcException.invalidParams(
          "There is nothing to push. Give update_profile a listed card_url, or ids to watch.");
    }
    return ids;
  }

  private static UUID task(StoredAccount account, Call<?> call) {
    return task(account, call.params().path(call.version() == Version.V0_3 ? "id" : "taskId"));
  }

  private static UUID task(StoredAccount account, JsonNode named) {
    return Ids.read(named.asText())
        .filter(account.describe().accountId()::equals)
        .orElseThrow(() ->
            new RpcException(
                RpcError.TASK_NOT_FOUND, "Only the task with your account's id sends pushes."));
  }

  private static UUID configId(Call<?> call) {
    return Ids.read(
            call.params()
                .path(call.version() == Version.V0_3 ? "pushNotificationConfigId" : "id")
                .asText())
        .orElseThrow(() ->
            RpcException.invalidParams("Name the configuration by the id that it was given."));
  }

  private static JsonNode toJson(Subscription subscription, UUID taskId, Version version) {
    var json = Json.MAPPER.createObjectNode().put("taskId", taskId.toString());
    var config = version == Version.V0_3 ? json.putObject("pushNotificationConfig") : json;
    config.put("id", subscription.id().toString()).put("url", subscription.url());
    return json;
  }
}
