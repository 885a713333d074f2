import type { State } from "@orpheus/core";
import type { RecordId, StoredRecord, Write } from "@orpheus/core/adapter";
import { own, type Row, type Statement } from "../connection/flight.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";

/** Calls to the schema's functions. Each takes the id of the cluster that the caller believes it is talking to. */
export interface Statements {
  read(cluster: string, ids: readonly RecordId[]): Statement;
  write(cluster: string, writes: readonly Write[]): Statement;
  openPhase(cluster: string, bucket: number, idleMs: number): Statement;
  reserve(cluster: string, id: RecordId, idleMs: number): Statement;
  closePhase(write: Write): Statement;
  awaitWriters(id: RecordId, timeoutMs: number): Statement;
}

/** Of the schema's `write` type. */
const FIELDS = 18;

export function statementsFor(schema: string): Statements {
  const read = own(`select * from ${schema}.read_records($1, ${SCHEMA_VERSION}, $2, $3, $4, $5)`);
  const row = (first: number): string =>
    `row(${Array.from({ length: FIELDS }, (_, index) => `$${first + index}`)})::${schema}.write`;
  const writeRecords = (writes: string): string =>
    `select ${schema}.write_records($1, ${SCHEMA_VERSION}, $2, ${writes})`;
  // Parameters need no escaping, which counts for a large value. JSON is one parameter, which counts for many.
  const writeOne = own(writeRecords(`array[${row(3)}]`));
  const writeMany = own(writeRecords(`array(select w from json_populate_recordset(null::${schema}.write, $3) w)`));
  const closePhase = own(`select ${schema}.close_phase(${row(1)})`);
  const openPhase = own(`select ${schema}.open_phase($1, ${SCHEMA_VERSION}, $2, $3)`);
  const reserve = own(`select ${schema}.reserve($1, ${SCHEMA_VERSION}, $2, $3, $4, $5, $6)`);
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
    write: (cluster, writes) => {
      const touched = buckets(writes.map(({ id }) => id));
      return writes.length === 1
        ? writeOne(cluster, touched, ...toValues(writes[0] as Write))
        : writeMany(cluster, touched, JSON.stringify(writes.map(toColumns)));
    },
    closePhase: (write) => closePhase(...toValues(write)),
    openPhase: (cluster, bucket, idleMs) => openPhase(cluster, bucket, Math.ceil(idleMs)),
    reserve: (cluster, { bucket, scope, key, step }, idleMs) =>
      reserve(cluster, bucket, Math.ceil(idleMs), scope, key, step),
    awaitWriters: ({ bucket, scope, key, step }, timeoutMs) =>
      awaitWriters(bucket, scope, key, step, Math.ceil(timeoutMs)),
  };
}

function buckets(ids: readonly RecordId[]): string {
  return `{${ids.map((id) => id.bucket).join()}}`;
}

function toValues(write: Write): unknown[] {
  return Object.values(toColumns(write));
}

/** In the order of the schema's `write` type. What is null is left out of JSON, which is less to send and to parse. */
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
  const [text, landed = ""] = rows[0]?.[0]?.split(" ") ?? [];
  const time = Number(text);
  return landed.split("").map((flag) => (flag === "1" ? time : undefined));
}
