create table listings (
  id uuid primary key,
  card_url text not null unique,
  domain text not null,
  added_anonymously boolean not null,
  reach text not null,
  host text not null,
  -- Who keeps it out of sight, as a JSON array.
  delisted_by text not null,
  delisted boolean not null check (delisted = (delisted_by <> '[]')),
  -- The last accepted card, byte for byte, and the digest of its content.
  card bytea not null,
  digest text not null,
  version integer not null,
  status text not null,
  moved_to text,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  checked_at timestamptz not null,
  fetched_at timestamptz not null,
  -- These four are JSON.
  verdict text not null,
  registrations text not null,
  fetch_warnings text not null,
  errors text not null,
  -- The listing exactly as it is served, rendered from the other columns at each write.
  detail bytea not null,
  failed_checks integer not null,
  -- When the verdict was last reached with the key set at hand, and the last key that was valid.
  verdict_at timestamptz not null,
  last_valid_key text,
  -- When a failing listing turns gone.
  expires_at timestamptz,
  -- When the crawler's next check counts as lost.
  overdue_at timestamptz,
  -- Of the listing's record in the catalog.
  revision bigint not null
);
create index listings_anonymous on listings (domain) where added_anonymously;
create index listings_by_host on listings (reverse('.' || host) text_pattern_ops);
create index listings_expiring on listings (expires_at) where expires_at is not null;
create index listings_overdue on listings (overdue_at);

create table listing_versions (
  listing_id uuid not null references listings,
  version integer not null,
  -- The version as the history lists it, as JSON.
  summary text not null,
  card bytea not null,
  primary key (listing_id, version)
);

-- The latest check asked for each URL.
create table submissions (
  card_url text primary key,
  domain text not null,
  anonymous boolean not null,
  reach text not null,
  requested_at timestamptz not null,
  -- When an anonymous caller last forced a check of the URL's listing.
  forced_at timestamptz,
  state text not null,
  listing_id uuid,
  problems text not null,
  overdue_at timestamptz,
  -- Set when the URL has no listing of its own.
  expires_at timestamptz
);
create index submissions_overdue on submissions (overdue_at) where overdue_at is not null;
create index submissions_expiring on submissions (expires_at) where expires_at is not null;
create index submissions_anonymous on submissions (domain) where anonymous and listing_id is null;
