package io.muster.registry.entries;

import static io.muster.batches.Sql.params;
import static java.util.Objects.requireNonNull;

import io.muster.api.Json;
import io.muster.api.areg.AgentVersions;
import io.muster.api.areg.Entry;
import io.muster.api.areg.EntryDraft;
import io.muster.api.areg.Integrity;
import io.muster.api.areg.Receipt;
import io.muster.api.feed.Change;
import io.muster.batches.Sql;
import io.muster.definitions.Definition;
import io.muster.registry.RegistrySettings;
import io.muster.registry.audit.Audit;
import io.muster.registry.entries.AdmitEntry.Verified;
import io.muster.registry.feed.Feed;
import io.muster.registry.outbox.Outbox;
import io.muster.registry.storage.GroupCommit;
import io.muster.registry.storage.Statements;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Stores a group of published entries, with all that follows from each. */
@Singleton
class NewEntries {
  // Locks each agent, in the order that every writer uses. Of two who race for a new one, one
  // inserts.
  private static final String LOCK_OR_CLAIM =
      """
      insert into agents (agent_id, owners, revision)
      select id, owners, 0 from unnest(?::uuid[], ?::text[]) asked (id, owners) order by id
      on conflict (agent_id) do update set revision = 0 where false
      """;
  private static final String GIVE_UP_CLAIM =
      "delete from agents where agent_id = any(?::uuid[]) and revision = 0";
  // Not a join, whose plan could read every agent if it was made while there were none.
  private static final String STORE =
      """
      with given (id, agent_id, version, document, digest, name, description, published_by, origin,
          reach, checked_at, due_at, key_origin, revision) as (
        select * from unnest(?::uuid[], ?::uuid[], ?::text[], ?::text[], ?::text[], ?::text[],
          ?::text[], ?::text[], ?::text[], ?::text[], ?::timestamptz[], ?::timestamptz[], ?::text[],
          ?::bigint[])),
      entry as (
        insert into entries (registry_id, agent_id, agent_version, yanked, document, digest, name,
          description, published_by, publisher_origin, reach)
        select id, agent_id, version, false, document, digest, name, description, published_by,
          origin, reach from given),
      watched as (
        insert into integrity (registry_id, state, checked_at, due_at)
        select id, 'INTACT', checked_at, due_at from given)
      update agents a set (key_origin, revision) =
        (select key_origin, revision from given where given.agent_id = a.agent_id)
      where agent_id = any(array(select agent_id from given))
      """;

  private record Admitted(
      Application application, Definition definition, Entry entry, long revision) {}

  private final Statements database;
  private final Outbox outbox;
  private final Feed feed;
  private final Audit audit;
  private final Clock clock;
  private final Duration integrityInterval;

  NewEntries(
      Statements database,
      Outbox outbox,
      Feed feed,
      Audit audit,
      Clock clock,
      RegistrySettings settings) {
    this.database = database;
    this.outbox = outbox;
    this.feed = feed;
    this.audit = audit;
    this.clock = clock;
    this.integrityInterval = settings.integrityInterval();
  }

  /** No two of the entries may be of one agent. */
  GroupCommit.Group<Verified, Receipt> open(List<Verified> group) {
    var applications = group.stream().map(Verified::application).toList();
    database.updateAll(
        applications,
        LOCK_OR_CLAIM,
        each -> params(each.draft().agentId(), Json.text(List.of(each.caller().asOwner()))));
    var standings = Standing.of(applications, database).iterator();
    var undecided = new HashMap<UUID, Standing>();
    applications.forEach(each -> undecided.put(each.draft().agentId(), standings.next()));
    return new Admissions(undecided);
  }

  private final class Admissions implements GroupCommit.Group<Verified, Receipt> {
    private final Map<UUID, Standing> notAdmitted;
    private final List<Admitted> admitted = new ArrayList<>();
    private final List<Outbox.Message> announcements = new ArrayList<>();

    Admissions(Map<UUID, Standing> standings) {
      notAdmitted = standings;
    }

    @Override
    public Receipt apply(Verified verified) {
      var application = verified.application();
      var definition = verified.definition();
      var agentId = application.draft().agentId();
      var standing = requireNonNull(notAdmitted.get(agentId));
      standing.requireRoomFor(application);
      notAdmitted.remove(agentId);

      var now = clock.instant();
      var entry = publishedAt(now, application.draft());
      long revision = requireNonNull(standing.agent()).nextRevision();
      admitted.add(new Admitted(application, definition, entry, revision));
      if (!standing.superseded()) {
        var integrity = new Integrity(Integrity.State.INTACT, definition.digest(), now, null);
        var latest =
            new AgentVersions.Version(
                entry,
                integrity,
                definition.name(),
                definition.description(),
                standing.originHolder() != null);
        announcements.add(AgentCatalog.announcement(agentId, revision, Optional.of(latest)));
      }
      return new Receipt(entry.registryId(), now);
    }

    @Override
    public void finish() {
      database.updateAll(List.copyOf(notAdmitted.keySet()), GIVE_UP_CLAIM, id -> params(id));
      database.updateAll(admitted, STORE, NewEntries.this::row);
      outbox.addAll(announcements);
      feed.record(
          Change.Type.ENTRY_PUBLISHED,
          admitted.stream()
              .map(Admitted::entry)
              .map(entry ->
                  new Change.OfEntry(
                      entry.registryId(), entry.agentId(), entry.agentVersion(), null))
              .toList());
      audit.record(admitted.stream().map(NewEntries::deed).toList());
    }
  }

  private Sql.Params row(Admitted admitted) {
    var application = admitted.application();
    var definition = admitted.definition();
    var entry = admitted.entry();
    return params(
        entry.registryId(),
        entry.agentId(),
        entry.agentVersion(),
        Json.text(entry),
        definition.digest(),
        definition.name(),
        definition.description(),
        Json.text(application.caller().identities()),
        application.publisherOrigin(),
        application.caller().reach().name(),
        entry.publishedAt(),
        entry.publishedAt().plus(integrityInterval),
        application.keyOrigin(),
        admitted.revision());
  }

  private static Audit.Deed deed(Admitted admitted) {
    var entry = admitted.entry();
    return new Audit.Deed(
        admitted.application().caller(),
        Audit.Action.PUBLISH,
        entry.agentId(),
        entry.agentVersion());
  }

  private static Entry publishedAt(Instant now, EntryDraft draft) {
    return new Entry(
        draft.scStandard(),
        draft.scVersion(),
        UUID.randomUUID(),
        draft.agentId(),
        draft.agentVersion(),
        now,
        null,
        draft.publisher(),
        draft.aaifUrl(),
        draft.signature(),
        draft.tags(),
        draft.conformanceLevel(),
        draft.requiredCapabilities(),
        draft.acpmProfileUrl(),
        false,
        null,
        draft.license());
  }
}
