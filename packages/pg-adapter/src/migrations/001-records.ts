import { BUCKETS } from "../bucket.ts";
import { FENCED, NOT_OWNER, STANDBY } from "../connection/faults.ts";

/**
 * A plan is cached for a connection's life. One made while the table was tiny must still use the primary key.
 * The penalty on a scan that cannot be avoided would turn JIT on, at tens of milliseconds a call.
 */
const BY_INDEX = "set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan";

const readColumns = (s: string): string => `r.operation, r.fingerprint, r.state, r.token, r.attempts,
    r.input, r.prepared, r.result, r.response, r.notes,
    ${s}.epoch_ms(r.created_at), ${s}.epoch_ms(r.updated_at), ${s}.epoch_ms(r.due_at)`;

export const records = (s: string): string => `
create table ${s}.shard (
  id uuid primary key default gen_random_uuid(),
  cluster uuid,
  shard_by text,
  founders uuid[],
  members jsonb not null default '{}',
  owned bit(${BUCKETS}) not null default 0::bit(${BUCKETS}),
  leaving bit(${BUCKETS}) not null default 0::bit(${BUCKETS}),
  move jsonb,
  verdicts jsonb not null default '{}',
  version integer not null default 0,
  oldest_code integer not null default 1
);
insert into ${s}.shard default values;

create type ${s}.state as enum ('running', 'retryable', 'unknown', 'held', 'succeeded', 'failed');

create table ${s}.records (
  created_at timestamptz not null,
  updated_at timestamptz not null,
  due_at timestamptz,
  token uuid not null,
  state ${s}.state not null,
  attempts integer not null,
  bucket integer not null,
  scope text collate "C" not null,
  key text collate "C" not null,
  step text collate "C" not null,
  operation text not null,
  fingerprint text not null,
  input text,
  prepared text,
  result text,
  response text,
  notes jsonb,
  forget_after interval,
  primary key (bucket, scope, key, step)
);
-- Large values are compressed, and lz4 is many times faster than the default, where the server was built with it.
do $$ begin
  if exists (select from pg_settings where name = 'default_toast_compression' and 'lz4' = any (enumvals)) then
    execute 'alter table ${s}.records alter input set compression lz4, alter prepared set compression lz4,
      alter result set compression lz4, alter response set compression lz4';
  end if;
end $$;
create index records_unfinished on ${s}.records (due_at) where state < 'succeeded';
create index records_retained on ${s}.records (due_at) where state >= 'succeeded' and due_at is not null;

create function ${s}.require_primary() returns boolean language plpgsql as $$
begin
  if pg_is_in_recovery() then raise 'this server is a standby' using errcode = '${STANDBY}'; end if;
  return true;
end $$;

-- Every read and write starts here, and gets the buckets that this database owns. Reading the shard table locks it
-- until the transaction ends, so a rebalance that locks the table has waited for every transaction that passed.
create function ${s}.enter(_cluster uuid, _code integer, _buckets integer[]) returns bit language plpgsql as $$
declare _owned bit(${BUCKETS}); _bucket integer;
begin
  if pg_is_in_recovery() then perform ${s}.require_primary(); end if;
  select owned into _owned from ${s}.shard where cluster = _cluster and oldest_code <= _code;
  foreach _bucket in array _buckets loop
    if get_bit(_owned, _bucket) is distinct from 1 then
      raise 'bucket % is not served here', _bucket using errcode = '${NOT_OWNER}';
    end if;
  end loop;
  return _owned;
end $$;

-- Gives buckets up, for a rebalance. The row is replaced by TRUNCATE: after an UPDATE, a transaction with an older
-- snapshot would still see the buckets as owned. This way it sees no row.
create function ${s}.freeze_buckets(_buckets bit varying, _move jsonb, _wait_ms text) returns boolean
language plpgsql as $$
declare _row ${s}.shard;
begin
  perform set_config('lock_timeout', _wait_ms, true);
  if current_setting('synchronous_commit') = 'off' then perform set_config('synchronous_commit', 'on', true); end if;
  lock table ${s}.shard in access exclusive mode;
  select * into _row from ${s}.shard
  where id = (_move ->> 'from')::uuid and owned & _buckets = _buckets and position(B'1' in leaving) = 0
    and coalesce((move -> 'number')::integer, 0) + 1 = (_move -> 'number')::integer;
  if not found then return false; end if;
  _row.owned := _row.owned # _buckets;
  _row.leaving := _buckets;
  _row.move := _move;
  truncate ${s}.shard;
  insert into ${s}.shard select (_row).*;
  return true;
end $$;

-- By way of an interval it is immutable, which Citus requires in RETURNING.
create function ${s}.epoch_ms(_time timestamptz) returns float8 language sql immutable
as $$ select date_part('epoch', _time - timestamptz 'epoch') * 1000 $$;

create function ${s}.read_records(
  _cluster uuid, _code integer, _buckets integer[], _scopes text[], _keys text[], _steps text[]
) returns table (
  place bigint, operation text, fingerprint text, state ${s}.state, token uuid, attempts integer,
  input text, prepared text, result text, response text, notes jsonb,
  created_at float8, updated_at float8, due_at float8, read_at float8
) language plpgsql ${BY_INDEX} as $$
declare
  _owned bit varying := ${s}.enter(_cluster, _code, _buckets); _now float8 := ${s}.epoch_ms(clock_timestamp()); k record;
begin
  -- Citus cannot plan the join below, but sends a lookup of one key straight to its node.
  if current_setting('citus.version', true) is not null then
    for k in select * from unnest(_buckets, _scopes, _keys, _steps) with ordinality q (bucket, scope, key, step, place) loop
      return query select k.place, ${readColumns(s)}, _now from ${s}.records r
      where (r.bucket, r.scope, r.key, r.step) = (k.bucket, k.scope, k.key, k.step);
    end loop;
    return;
  end if;
  return query
  select q.place, ${readColumns(s)}, _now
  from unnest(_buckets, _scopes, _keys, _steps) with ordinality q (bucket, scope, key, step, place),
  lateral (
    select * from ${s}.records r
    where (r.bucket, r.scope, r.key, r.step) = (q.bucket, q.scope, q.key, q.step) limit 1
  ) r;
end $$;

-- Never called. See \`byIndex\`.
create function ${s}.costly(integer) returns boolean language plpgsql immutable cost 10000
as $$ begin return true; end $$;

-- Fails a phase's transaction, before the COMMIT that is already on its way.
create function ${s}.fenced() returns timestamptz language plpgsql as $$
begin
  raise 'the record has moved on' using errcode = '${FENCED}';
end $$;

create function ${s}.lock_id(_scope text, _key text, _step text) returns bigint language sql immutable
as $$ select hashtextextended(_step, hashtextextended(_key, hashtextextended(_scope, hashtext('${s}')))) $$;

-- Waits for any transaction that is writing a record. Only an insert can wait for a row that is not yet visible.
create function ${s}.await_writers(_bucket integer, _scope text, _key text, _step text, _timeout_ms text) returns void
language plpgsql as $$
declare _now timestamptz := clock_timestamp(); _token uuid := gen_random_uuid();
begin
  perform ${s}.require_primary(), set_config('lock_timeout', _timeout_ms, true);
  perform pg_advisory_xact_lock(${s}.lock_id(_scope, _key, _step));
  insert into ${s}.records values (_now, _now, null, _token, 'held', 0, _bucket, _scope, _key, _step, '', '')
  on conflict do nothing;
  raise 'undo the insert';
exception when raise_exception then
  return;
end $$;
`;
