import type { State } from "@orpheus/core";
import type { RecordId, StoredRecord, Write } from "@orpheus/core/adapter";
import { own, type Row, type Statement } from "../connection/flight.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";

/** Calls to the schema's functions. Each takes the id of the cluster that the caller believes it is talking to. */
export interface Statements {
  read(cluster: string, ids: readonly RecordId[]): Statement;
  write(cluster: string, writes: readonly Write[], inPhase: boolean): Statement;
  openPhase(cluster: string, bucket: number, idleMs: number): Statement;
  reserve(id: RecordId): Statement;
  awaitWriters(id: RecordId, timeoutMs: number): Statement;
}

export function statementsFor(schema: string): Statements {
  const read = own(`select * from ${schema}.read_records($1, ${SCHEMA_VERSION}, $2, $3, $4, $5)`);
  const write = own(`select * from ${schema}.write_records($1, ${SCHEMA_VERSION}, $2, $3, $4)`);
  const openPhase = own(`select ${schema}.open_phase($1, ${SCHEMA_VERSION}, $2, $3)`);
  const reserve = own(`select ${schema}.reserve($1, $2, $3, $4)`);
  const awaitWriters = own(`select ${schema}.await_writers($1, $2, $3, $4, $5)`);
  return {
    read: (cluster, ids) =>
      read(
        cluster,
        buckets(ids),
        ids.map((id) => id.scope),
        ids.map((id) => id.key),
        ids.map((id) => id.step),
      ),
    write: (cluster, writes, inPhase) =>
      write(cluster, buckets(writes.map(({ id }) => id)), JSON.stringify(writes.map(toColumns)), inPhase),
    openPhase: (cluster, bucket, idleMs) => openPhase(cluster, bucket, Math.ceil(idleMs)),
    reserve: ({ bucket, scope, key, step }) => reserve(bucket, scope, key, step),
    awaitWriters: ({ bucket, scope, key, step }, timeoutMs) =>
      awaitWriters(bucket, scope, key, step, Math.ceil(timeoutMs)),
  };
}

function buckets(ids: readonly RecordId[]): string {
  return `{${ids.map((id) => id.bucket).join()}}`;
}

/** What is null is left out, which is less to send and to parse. */
function toColumns(write: Write): object {
  const { bucket, scope, key, step } = write.id;
  const insert = write.kind === "insert" ? write : undefined;
  const update = write.kind === "update" ? write : undefined;
  return {
    bucket,
    scope,
    key,
    step,
    state: write.state,
    token: write.token,
    attempts: write.attempts,
    notes: Object.values(write.notes).some((note) => note !== undefined) ? write.notes : undefined,
    due_ms: write.dueInMs ?? undefined,
    response: write.response ?? undefined,
    operation: insert?.operation,
    fingerprint: insert?.fingerprint,
    input: insert?.input ?? undefined,
    prepared: insert?.prepared ?? undefined,
    forget_ms: insert?.forgetAfterMs ?? undefined,
    seen_token: update?.seenToken,
    seen_result: update?.seenResult || undefined,
    result: update?.result ?? undefined,
  };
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

/** For each write, the store's time if it landed. */
export function toLandings(rows: readonly Row[] = []): (number | undefined)[] {
  const [time, landed] = rows[0] ?? [];
  return Array.from(landed ?? "", (flag) => (flag === "1" ? Number(time) : undefined));
}
