create table changes (
  id bigint generated always as identity primary key,
  -- Set at commit.
  position bigint,
  -- The change as JSON, less its position.
  document text not null
);
create unique index changes_by_position on changes (position) where position is not null;
create sequence change_positions;

create function place_change() returns trigger language plpgsql as $$
begin
  -- Held through the commit, so no reader can see a position before all lower ones.
  perform pg_advisory_xact_lock(1, 1);
  update changes set position = nextval('change_positions') where id = new.id;
  return null;
end $$;

create constraint trigger changes_are_placed after insert on changes
  deferrable initially deferred for each row execute function place_change();
