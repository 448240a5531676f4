-- The cards that annotations name, or named until a moment ago.
create table discovered_cards (
  card_url text primary key,
  -- Discovery brought the card in, and nobody has submitted it with a token since.
  introduced boolean not null,
  -- The annotated Service is the very host that serves the card.
  self_hosted boolean not null,
  attempts integer not null,
  -- Null once the card is listed.
  due_at timestamptz
);

create table annotated_objects (
  kind text not null,
  namespace text not null,
  name text not null,
  card_url text not null references discovered_cards,
  primary key (kind, namespace, name)
);

create index on annotated_objects (card_url);
