import type { State } from "@orpheus/core";
import type { RecordId, StoredRecord, Write } from "@orpheus/core/adapter";
import { own, type Row, type Statement } from "../connection/flight.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";
import { writeStatements } from "./write.ts";

/** The statements of a request. Each flight names the cluster that the caller believes it is talking to. */
export interface Statements {
  read(cluster: string, ids: readonly RecordId[]): Statement;
  /** A flight whose last statement has a row for each write. */
  write(cluster: string, writes: readonly Write[]): Statement[];
  /** The timeout frees the application's rows from a process that is frozen. */
  openPhase(cluster: string, id: RecordId, idleMs: number): Statement[];
  /** As `openPhase`, for a record that should not exist. `isReserved` reads the answer. */
  reserve(cluster: string, id: RecordId, idleMs: number): Statement[];
  closePhase(write: Write): Statement;
  awaitWriters(id: RecordId, timeoutMs: number): Statement;
}

/** A batch does not wait for one locked row: it fails, and its writes are sent again one by one. */
const BATCH_LOCK_MS = 50;

export function statementsFor(schema: string): Statements {
  const enter = (timeout: string): string =>
    `select set_config('${timeout}', $3, true), ${schema}.enter($1, ${SCHEMA_VERSION}, $2) is null`;
  const enterPhase = enter("idle_in_transaction_session_timeout");
  const openBatch = own(enter("lock_timeout"));
  const openPhase = own(enterPhase);
  // The lock spares duplicates from running Pre-RPC only to roll it back. The primary key is what makes it commit once.
  const lock = own(`${enterPhase}, pg_try_advisory_xact_lock(${schema}.lock_id($4, $5, $6))`);
  // A statement of its own, so that it sees whatever the lock's last holder committed.
  const probe = own(`select from ${schema}.records where (bucket, scope, key, step) = ($1, $2, $3, $4)`);
  const read = own(`select * from ${schema}.read_records($1, ${SCHEMA_VERSION}, $2, $3, $4, $5)`);
  const awaitWriters = own(`select ${schema}.await_writers($1, $2, $3, $4, $5)`);
  const { batch, fenced } = writeStatements(schema);
  return {
    read: (cluster, ids) =>
      read(
        cluster,
        buckets(ids),
        ids.map((id) => id.scope),
        ids.map((id) => id.key),
        ids.map((id) => id.step),
      ),
    write: (cluster, writes) => [openBatch(cluster, buckets(writes.map(({ id }) => id)), BATCH_LOCK_MS), batch(writes)],
    openPhase: (cluster, { bucket }, idleMs) => [openPhase(cluster, `{${bucket}}`, Math.ceil(idleMs))],
    reserve: (cluster, { bucket, scope, key, step }, idleMs) => [
      lock(cluster, `{${bucket}}`, Math.ceil(idleMs), scope, key, step),
      probe(bucket, scope, key, step),
    ],
    closePhase: fenced,
    awaitWriters: ({ bucket, scope, key, step }, timeoutMs) =>
      awaitWriters(bucket, scope, key, step, Math.ceil(timeoutMs)),
  };
}

function buckets(ids: readonly RecordId[]): string {
  return `{${ids.map((id) => id.bucket).join()}}`;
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
