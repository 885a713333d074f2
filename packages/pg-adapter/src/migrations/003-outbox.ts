import { NOT_OWNER } from "../connection/faults.ts";

export const outbox = (s: string): string => `
-- A row lives until it is delivered. With no due_at it is a dead letter.
create table ${s}.outbox (
  created_at timestamptz not null,
  due_at timestamptz,
  id uuid not null,
  token uuid,
  bucket integer not null,
  attempts integer not null default 0,
  failures integer not null default 0,
  topic text not null,
  payload text not null,
  error text,
  primary key (bucket, id)
);
create index outbox_due on ${s}.outbox (due_at);

-- Takes the bucket for either way of sharding, and no cluster if the caller has yet to learn it:
-- asking would take a second connection while the caller's transaction holds the first.
create function ${s}.send_message(
  _cluster uuid, _code integer, _by_key integer, _by_scope integer, _id uuid, _topic text, _payload text, _delay_ms float8
) returns void language plpgsql as $$
declare _now timestamptz := clock_timestamp(); _bucket integer;
begin
  select coalesce(_cluster, cluster), case shard_by when 'scope' then _by_scope else _by_key end
  into _cluster, _bucket from ${s}.shard;
  perform ${s}.enter(_cluster, _code, array[_bucket]);
  insert into ${s}.outbox (created_at, due_at, id, bucket, topic, payload)
  values (_now, _now + _delay_ms * interval '1 ms', _id, _bucket, _topic, _payload);
end $$;

create function ${s}.enter_outbox(_cluster uuid, _code integer) returns bit language plpgsql as $$
declare _owned bit varying := ${s}.enter(_cluster, _code, '{}');
begin
  if _owned is null then raise 'this cluster is not served here' using errcode = '${NOT_OWNER}'; end if;
  return _owned;
end $$;

-- Goes by due time, never by a cursor, so a row that commits late is not skipped. A claim counts as a failure until
-- it is settled, so a message that kills its relay is dead-lettered too. Rows are locked one by one, as Citus requires.
create function ${s}.claim_messages(_cluster uuid, _code integer, _limit integer, _lease_ms float8, _token uuid)
returns table (id uuid, bucket integer, topic text, payload text, sent_at float8, attempts integer, failures integer)
language plpgsql set enable_seqscan = off set enable_sort = off set jit = off as $$
declare
  _owned bit varying := ${s}.enter_outbox(_cluster, _code); _now timestamptz := clock_timestamp();
  _until timestamptz := _now + _lease_ms * interval '1 ms'; m record;
begin
  -- Flushes the sender's commit with this one: nothing is published that a crash could take back.
  if current_setting('synchronous_commit') = 'off' then perform set_config('synchronous_commit', 'on', true); end if;
  for m in
    select o.bucket, o.id from ${s}.outbox o
    where o.due_at <= _now and get_bit(_owned, o.bucket) = 1 order by o.due_at limit 4 * _limit
  loop
    perform from ${s}.outbox o where o.bucket = m.bucket and o.id = m.id and o.due_at <= _now for update skip locked;
    continue when not found;
    update ${s}.outbox o set due_at = _until, token = _token, attempts = o.attempts + 1, failures = o.failures + 1
    where o.bucket = m.bucket and o.id = m.id
    returning o.id, o.bucket, o.topic, o.payload, ${s}.epoch_ms(o.created_at), o.attempts, o.failures
    into id, bucket, topic, payload, sent_at, attempts, failures;
    return next;
    _limit := _limit - 1;
    exit when _limit = 0;
  end loop;
end $$;

-- With no error the message was delivered, whoever holds it now. A failure counts only from the holder.
create function ${s}.settle_message(
  _cluster uuid, _code integer, _bucket integer, _id uuid, _token uuid, _error text, _failures integer, _due_ms float8
) returns void language plpgsql set enable_seqscan = off set jit = off as $$
declare _due timestamptz := clock_timestamp() + _due_ms * interval '1 ms';
begin
  perform ${s}.enter(_cluster, _code, array[_bucket]);
  -- If a crash loses this, the message is delivered again, as it may be anyway.
  perform set_config('synchronous_commit', 'off', true);
  if _error is null then
    delete from ${s}.outbox where bucket = _bucket and id = _id;
  else
    update ${s}.outbox set due_at = _due, token = null, failures = _failures, error = _error
    where bucket = _bucket and id = _id and token = _token;
  end if;
end $$;

create function ${s}.replay_messages(_cluster uuid, _code integer, _ids uuid[]) returns setof uuid
language plpgsql as $$
declare _owned bit varying := ${s}.enter_outbox(_cluster, _code); _now timestamptz := clock_timestamp();
begin
  return query
  update ${s}.outbox set due_at = _now, attempts = 0, failures = 0
  where due_at is null and id = any(_ids) and get_bit(_owned, bucket) = 1 returning id;
end $$;
`;
