create table outbox (
  id bigint generated always as identity primary key,
  topic text not null,
  key text not null,
  -- Null is a tombstone.
  payload bytea,
  trace_parent text,
  added_at timestamptz not null default now()
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

-- How far the whole catalog has been written to which Kafka topic. One row.
create table catalog_refill (
  id integer primary key,
  topic_id text not null,
  -- Where each kind goes on from. Null once it is done.
  next_listing uuid,
  next_agent uuid
);
insert into catalog_refill values (1, '', null, null);
