import type { State } from "@orpheus/core";
import type { RecordId, StoredRecord } from "@orpheus/core/adapter";
import { own, type Row, type Statement } from "../connection/statement.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";
import { byIndex } from "./by-index.ts";
import { entered } from "./enter.ts";
import { type WriteStatements, writeStatements } from "./write.ts";

/** The statements of a request. Each flight names the cluster that the caller believes it is talking to. */
export interface Statements extends WriteStatements {
  read(cluster: string, ids: readonly RecordId[]): Statement;
  /** The timeout frees the application's rows from a process that is frozen. A transaction of one flight needs none. */
  openPhase(cluster: string, id: RecordId, idleMs: number | undefined): Statement;
  /** As `openPhase`, for a record that should not exist. `isReserved` reads the answer. */
  reserve(cluster: string, id: RecordId, idleMs: number): Statement[];
  awaitWriters(id: RecordId, timeoutMs: number): Statement;
}

export function statementsFor(schema: string): Statements {
  const enterPhase = `select ${entered(schema)}, set_config('idle_in_transaction_session_timeout', $3, true)`;
  const openPhase = own(enterPhase);
  const openFlight = own(`select ${entered(schema)}`);
  // The lock spares duplicates from running Pre-RPC only to roll it back. The primary key is what makes it commit once.
  const lock = own(`${enterPhase}, pg_try_advisory_xact_lock(${schema}.lock_id($4, $5, $6))`);
  // A statement of its own, so that it sees whatever the lock's last holder committed.
  const probe = own(
    `select from ${schema}.records r where (bucket, scope, key, step) = ($1, $2, $3, $4) and ${byIndex(schema)}`,
  );
  const read = own(`select * from ${schema}.read_records($1, ${SCHEMA_VERSION}, $2, $3, $4, $5)`);
  const awaitWriters = own(`select ${schema}.await_writers($1, $2, $3, $4, $5)`);
  return {
    ...writeStatements(schema),
    read: (cluster, ids) =>
      read(
        cluster,
        `{${ids.map((id) => id.bucket)}}`,
        ids.map((id) => id.scope),
        ids.map((id) => id.key),
        ids.map((id) => id.step),
      ),
    openPhase: (cluster, { bucket }, idleMs) =>
      idleMs === undefined ? openFlight(cluster, bucket) : openPhase(cluster, bucket, Math.ceil(idleMs)),
    reserve: (cluster, { bucket, scope, key, step }, idleMs) => [
      lock(cluster, bucket, Math.ceil(idleMs), scope, key, step),
      probe(bucket, scope, key, step),
    ],
    awaitWriters: ({ bucket, scope, key, step }, timeoutMs) =>
      awaitWriters(bucket, scope, key, step, Math.ceil(timeoutMs)),
  };
}

/** Given a flight that ends with `reserve`: whether it got the lock, and found no record. */
export function isReserved(rowsOf: readonly (readonly Row[])[]): boolean {
  return rowsOf.at(-2)?.[0]?.[2] === "t" && rowsOf.at(-1)?.length === 0;
}

/** The records that `read` found, each at the index of its id. */
export function toRecords(rows: readonly Row[] = []): (StoredRecord | undefined)[] {
  const records: (StoredRecord | undefined)[] = [];
  for (const row of rows) {
    const [place, operation, fingerprint, state, token, attempts] = row as readonly string[];
    records[Number(place) - 1] = {
      operation: operation as string,
      fingerprint: fingerprint as string,
      state: state as State,
      token: token as string,
      attempts: Number(attempts),
      input: row[6] ?? null,
      prepared: row[7] ?? null,
      result: row[8] ?? null,
      response: row[9] ?? null,
      notes: row[10] ? JSON.parse(row[10]) : {},
      createdAt: Number(row[11]),
      updatedAt: Number(row[12]),
      dueAt: row[13] === null ? null : Number(row[13]),
      now: Number(row[14]),
    };
  }
  return records;
}
