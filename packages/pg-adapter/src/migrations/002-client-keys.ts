export const clientKeys = (s: string): string => `
-- The client's requests that have no answer yet.
create table ${s}.client_keys (
  bucket integer not null,
  scope text collate "C" not null,
  slot text collate "C" not null,
  entry text not null,
  primary key (bucket, scope, slot)
);

-- Takes the bucket for either way of sharding, and no cluster if the caller has yet to learn it:
-- asking would take a second connection while the caller's transaction holds the first.
create function ${s}.enter_slot(_cluster uuid, _code integer, _by_key integer, _by_scope integer) returns integer
language plpgsql as $$
declare _bucket integer;
begin
  select coalesce(_cluster, cluster), case shard_by when 'scope' then _by_scope else _by_key end
  into _cluster, _bucket from ${s}.shard;
  perform ${s}.enter(_cluster, _code, array[_bucket]);
  return _bucket;
end $$;

create function ${s}.read_slot(_cluster uuid, _code integer, _by_key integer, _by_scope integer, _scope text, _slot text)
returns text language plpgsql set enable_seqscan = off as $$
declare _bucket integer := ${s}.enter_slot(_cluster, _code, _by_key, _by_scope); _entry text;
begin
  select entry into _entry from ${s}.client_keys where bucket = _bucket and scope = _scope and slot = _slot;
  return _entry;
end $$;

-- Null is an empty slot.
create function ${s}.swap_slot(
  _cluster uuid, _code integer, _by_key integer, _by_scope integer, _scope text, _slot text, _seen text, _next text
) returns boolean language plpgsql set enable_seqscan = off as $$
declare _bucket integer := ${s}.enter_slot(_cluster, _code, _by_key, _by_scope);
begin
  -- A key that a crash could lose must not be sent.
  if current_setting('synchronous_commit') = 'off' then perform set_config('synchronous_commit', 'on', true); end if;
  if _seen is null and _next is null then
    return ${s}.read_slot(_cluster, _code, _by_key, _by_scope, _scope, _slot) is null;
  elsif _seen is null then
    insert into ${s}.client_keys values (_bucket, _scope, _slot, _next) on conflict do nothing;
  elsif _next is null then
    delete from ${s}.client_keys where bucket = _bucket and scope = _scope and slot = _slot and entry = _seen;
  else
    update ${s}.client_keys set entry = _next where bucket = _bucket and scope = _scope and slot = _slot and entry = _seen;
  end if;
  return found;
end $$;
`;
