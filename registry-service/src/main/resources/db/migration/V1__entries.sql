create table agents (
  agent_id uuid primary key,
  -- A JSON array of users and groups.
  owners text not null check (owners <> '[]'),
  -- Where the next version's key must be. Null allows an unsigned version.
  key_origin text,
  -- Of the agent's record in the catalog.
  revision bigint not null
);

create table entries (
  registry_id uuid primary key,
  agent_id uuid not null references agents,
  agent_version text not null,
  major numeric not null generated always as (split_part(agent_version, '.', 1)::numeric) stored,
  minor numeric not null generated always as (split_part(agent_version, '.', 2)::numeric) stored,
  patch numeric not null generated always as (split_part(agent_version, '.', 3)::numeric) stored,
  yanked boolean not null,
  -- The entry exactly as it is served.
  document text not null check (yanked = (document::json ->> 'yanked')::boolean),
  -- Read from the definition, which is not kept.
  digest text not null,
  name text not null,
  description text not null,
  -- A JSON array: the user who published, and their groups at the time.
  published_by text not null,
  publisher_origin text,
  reach text not null,
  unique (agent_id, agent_version)
);
create index entries_by_version on entries (agent_id, major desc, minor desc, patch desc);
create index entries_by_origin on entries (publisher_origin);

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception '% on % is not allowed: its rows are permanent', tg_op, tg_table_name;
end $$;

-- The whole row, less what a PATCH or a yank may set. Generated columns are not yet filled in.
create function fixed_part(entry entries) returns jsonb language sql immutable as $$
  select to_jsonb(entry) - array['major', 'minor', 'patch', 'yanked'] || jsonb_build_object(
    'document',
    (entry.document::jsonb - array['tags', 'acpm_profile_url', 'updated_at', 'yanked', 'yank_reason'])
      #- '{publisher,contact}')
$$;

create function guard_entry() returns trigger language plpgsql as $$
begin
  if old.yanked then
    raise exception 'entry % is yanked, which is final', old.registry_id;
  elsif fixed_part(new) <> fixed_part(old) then
    raise exception 'entry % is published, so it is immutable', old.registry_id;
  end if;
  return new;
end $$;

create trigger entries_are_immutable before update on entries
  for each row execute function guard_entry();
create trigger entries_are_permanent before delete or truncate on entries
  for each statement execute function refuse_change();

-- Every write to an entry, in commit order, so that a reader who has seen one has seen all before it.
create table entry_changes (
  revision bigint generated always as identity primary key,
  registry_id uuid not null
);

create function log_entry_change() returns trigger language plpgsql as $$
begin
  -- Taken at commit and held through it, which is what puts revisions in commit order.
  perform pg_advisory_xact_lock(1, 1);
  insert into entry_changes (registry_id) values (new.registry_id);
  return null;
end $$;

create constraint trigger entries_are_logged after insert or update on entries
  deferrable initially deferred for each row execute function log_entry_change();

create table integrity (
  registry_id uuid primary key references entries,
  state text not null,
  detail text,
  checked_at timestamptz not null,
  -- Null once the entry is yanked.
  due_at timestamptz
);
create index integrity_due on integrity (due_at);

create table origins (
  origin text primary key,
  -- A user or a group, as JSON.
  holder text not null
);

create table audit (
  id bigint generated always as identity primary key,
  at timestamptz not null,
  issuer text not null,
  subject text not null,
  action text not null,
  -- An agent id, a listing id or an origin.
  target text not null,
  detail text not null
);
create index audit_by_target on audit (target, id);
create trigger audit_is_permanent before update or delete or truncate on audit
  for each statement execute function refuse_change();
