create table proofs (
  id uuid primary key,
  method text not null,
  -- A card URL, or for well_known an origin.
  target text not null,
  -- A user, as JSON, and the account that acted for them, if one did.
  holder text not null,
  account_id uuid references accounts,
  reach text not null,
  secret text not null,
  nonce text not null,
  -- The thumbprint of the key that a card_key proof was made with.
  proved_key text,
  state text not null,
  problem text,
  created_at timestamptz not null,
  verified_at timestamptz,
  failing_since timestamptz,
  -- When it is checked again, or else forgotten.
  due_at timestamptz not null
);
create index proofs_by_target on proofs (target);
create index proofs_by_holder on proofs (holder);
create index proofs_due on proofs (due_at);

-- The verified proofs that count for the listing, as JSON.
alter table listings add column proofs text not null default '[]';
-- An operator's assignment outranks any proof.
alter table origins add column assigned boolean not null default true;
