import { randomUUID } from "node:crypto";
import type { Pruned } from "@orpheus/core/adapter";
import { iso, type View } from "./view.ts";

/**
 * Turns final records that are due into tombstones, and deletes those past `forget_after`.
 * Citus refuses `for update` across shards, so each change is fenced by the token that the search saw.
 * A tombstone gets a new token, so that no writer who saw the whole record can put part of it back.
 */
export async function prune(view: View, limit: number): Promise<Pruned> {
  const records = `${view.schema}.records`;
  const due = await view.query(
    `select bucket, scope, key, step, token, ${iso("updated_at + forget_after")} from ${records}
    where state >= 'succeeded' and due_at <= $1 and get_bit($2::varbit, bucket) = 1
    order by due_at limit $3`,
    [view.now, view.owned, limit],
  );
  const [first] = due;
  if (first === undefined) return { expired: 0, forgotten: 0, more: false };

  const unchanged = "(r.bucket, r.scope, r.key, r.step, r.token) = (d.bucket, d.scope, d.key, d.step, d.token)";
  const [counts] = await view.change(
    due.map(([bucket]) => Number(bucket)),
    `with due as (
      select * from unnest($1::integer[], $2::text[], $3::text[], $4::text[], $5::uuid[], $6::timestamptz[])
        as d (bucket, scope, key, step, token, forget_at)
    ), expired as (
      update ${records} r set response = null, result = null, notes = null, due_at = d.forget_at, token = $8
      from due d where ${unchanged} and (d.forget_at is null or d.forget_at > $7)
      returning r.bucket, r.scope, r.key, r.step
    ), forgotten as (
      delete from ${records} r using due d where ${unchanged} and d.forget_at <= $7
      returning r.bucket, r.scope, r.key, r.step
    ), steps as (
      delete from ${records} r using (table expired union all table forgotten) saga
      where saga.step = '' and (r.bucket, r.scope, r.key) = (saga.bucket, saga.scope, saga.key)
        and (r.step like 'do:%' or r.step like 'undo:%') and r.state >= 'succeeded' and r.due_at is null
    )
    select (select count(*) from expired), (select count(*) from forgotten)`,
    [...first.map((_, column) => due.map((row) => row[column])), view.now, randomUUID()],
  );
  return { expired: Number(counts?.[0]), forgotten: Number(counts?.[1]), more: due.length === limit };
}
