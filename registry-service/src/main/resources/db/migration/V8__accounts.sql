create table accounts (
  id uuid primary key,
  name text not null,
  token_digest text not null unique,
  state text not null,
  -- The user who approved it, as JSON, and where they may aim fetches.
  owner text,
  reach text not null,
  card_url text,
  -- The ids of the listings and AREG agents that its pushes are about, as JSON.
  watch text not null,
  created_at timestamptz not null
);
create index accounts_by_owner on accounts (owner);
create index accounts_pending on accounts (created_at) where state = 'PENDING';

-- Set for a subscription that was made over A2A, as JSON.
alter table subscriptions add column a2a text;
