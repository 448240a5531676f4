-- Muster's own private key, as a JWK. One row.
create table signing_key (
  id integer primary key check (id = 1),
  private_jwk text not null
);

create table subscriptions (
  id uuid primary key,
  -- These two are JSON.
  owner text not null,
  filter text not null,
  url text not null,
  reach text not null,
  created_at timestamptz not null,
  -- Every wanted change up to here has been delivered.
  position bigint not null,
  failures integer not null,
  last_error text,
  -- Null while it is paused.
  due_at timestamptz
);
create index subscriptions_by_owner on subscriptions (owner);
