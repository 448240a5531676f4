-- Narrowest first, so that greatest() never takes a grant away.
CREATE TYPE reach AS ENUM ('PUBLIC', 'ALLOWED_NETWORKS');

-- resting: until its next regular check. waiting: asked for or put off. running: claimed.
CREATE TYPE check_state AS ENUM ('resting', 'waiting', 'running');

CREATE TABLE schedule (
  card_url        text COLLATE "C" PRIMARY KEY,
  reach           reach NOT NULL,
  state           check_state NOT NULL,
  due_at          timestamptz NOT NULL, -- while running, the end of the lease
  requested_at    timestamptz,          -- the latest submission that has no answer yet
  trace_parent    text,                 -- that submission's trace
  checked_at      timestamptz,          -- the latest claim
  next_check_at   timestamptz,          -- the next regular check, as the registry was told
  last_success_at timestamptz,
  failures        integer NOT NULL DEFAULT 0,
  gone_since      timestamptz
) WITH (autovacuum_vacuum_scale_factor = 0.02); -- a claim walks past dead entries at the queue's head

CREATE INDEX schedule_submitted ON schedule (due_at) WHERE requested_at IS NOT NULL;
CREATE INDEX schedule_regular ON schedule (due_at) WHERE requested_at IS NULL;

-- Apart from the schedule, whose rows are written twice in every check.
CREATE TABLE stored_card (
  card_url      text COLLATE "C" PRIMARY KEY REFERENCES schedule ON DELETE CASCADE,
  card          bytea NOT NULL,
  served_from   text NOT NULL,
  etag          text,
  last_modified text
);

CREATE TABLE robots (
  origin     text COLLATE "C" PRIMARY KEY,
  expires_at timestamptz NOT NULL,
  reading    bytea NOT NULL -- JSON
);

CREATE INDEX robots_expiry ON robots (expires_at);

-- Epoch milliseconds, oldest first.
CREATE TABLE host_budget (
  host   text COLLATE "C" PRIMARY KEY,
  checks bigint[] NOT NULL,
  booked bigint[] NOT NULL DEFAULT '{}'
);
