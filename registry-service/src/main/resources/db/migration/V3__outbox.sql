create table outbox (
  id bigint generated always as identity primary key,
  topic text not null,
  key text not null,
  -- Null is a tombstone.
  payload bytea
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

-- The Kafka topic that last received the whole catalog.
create table catalog_topic (topic_id text not null);
insert into catalog_topic values ('');
