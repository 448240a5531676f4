-- A block covers the host and all hosts under it.
create table blocked_hosts (
  host text primary key,
  reason text not null,
  blocked_at timestamptz not null
);

create table reports (
  id uuid primary key,
  -- One of the two is set.
  listing_id uuid references listings,
  agent_id uuid references agents,
  reason text not null,
  contact text,
  filed_at timestamptz not null,
  resolved_at timestamptz,
  resolution text
);
create index reports_open_on_listing on reports (listing_id) where resolved_at is null;
create index reports_open_on_agent on reports (agent_id) where resolved_at is null;
create index reports_by_time on reports (filed_at);
