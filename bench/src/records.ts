import assert from "node:assert/strict";
import type pg from "pg";
import { SCOPE } from "./application.ts";

export async function count(pool: pg.Pool, from: string): Promise<number> {
  return Number((await pool.query(`select count(*) from ${from}`)).rows[0].count);
}

/**
 * Copies the one record that Orpheus has written until there are `total`, each with a UUID for its key.
 * `dueAt` is SQL for the first record's due time. Returns the key of the last.
 */
export async function multiply(pool: pg.Pool, total: number, dueAt = "due_at"): Promise<string> {
  assert.equal(await count(pool, "orpheus.records"), 1);
  await pool.query(`update orpheus.records set due_at = ${dueAt}`);
  const digest = `sha256('${SCOPE}'::bytea || '\\x00'::bytea || id::text::bytea)`;
  const changed: Record<string, string> = {
    key: "id",
    token: "id",
    bucket: `(get_byte(digest, 0) * 256 + get_byte(digest, 1)) % 1024`,
    due_at: "due_at + n * interval '1 microsecond'",
  };
  const { fields } = await pool.query("table orpheus.records");
  const { rows } = await pool.query(
    "select pg_get_constraintdef(oid) as key from pg_constraint where conname = 'records_pkey'",
  );
  // Building the primary key afterwards is far quicker. An index that grew by random inserts is about 70% full.
  await pool.query(`
    set local maintenance_work_mem = '512MB';
    alter table orpheus.records drop constraint records_pkey;
    with template as materialized (table orpheus.records)
    insert into orpheus.records select ${fields.map(({ name }) => changed[name] ?? name)} from template, (
      select n, id, ${digest} as digest
      from (select n, md5(n::text)::uuid as id from (select generate_series(2, ${total}) as n) a offset 0) b offset 0
    ) c;
    alter table orpheus.records add constraint records_pkey ${rows[0].key} with (fillfactor = 70);
    alter index orpheus.records_pkey reset (fillfactor)`);
  await pool.query("vacuum analyze orpheus.records");
  return (await pool.query("select md5($1)::uuid as key", [total])).rows[0].key;
}
