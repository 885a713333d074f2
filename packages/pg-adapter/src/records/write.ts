import type { Write } from "@orpheus/core/adapter";
import { own, type Row, type Statement } from "../connection/statement.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";
import { entered } from "./enter.ts";

/** The store's time at a write, if it landed. */
export type Landed = number | undefined;

/** The statements that change records. */
export interface WriteStatements {
  /** One transaction, which `toLandings` reads the answer of. */
  write(cluster: string, writes: readonly Write[]): Statement[];
  /** Ends a phase's transaction, and fails it if the write does not land. */
  closePhase(write: Write): Statement;
}

/** A write's columns. An update's are the arguments of `update_record`, in order. */
const SHARED =
  "bucket int, scope text, key text, step text, state text, token uuid, attempts int, notes jsonb, due float8, response text";
const COLUMNS = {
  insert: `${SHARED}, operation text, fingerprint text, input text, prepared text, forget float8`,
  update: `${SHARED}, seen uuid, saw boolean, result text`,
};

/** For this transaction only. Any other setting already waits for the primary's disk, and is left as it is. */
const DURABLY =
  "case when current_setting('synchronous_commit') = 'off' then set_config('synchronous_commit', 'on', true) end";

/** A batch does not wait for one locked row: it fails, and its writes are sent again one by one. */
const IMPATIENTLY = "set_config('lock_timeout', '50', true)";

type Kind = Write["kind"];

/** Gives the SQL for a column's value. */
type Source = (name: string) => string;

function namesOf(kind: Kind): string[] {
  return COLUMNS[kind].split(", ").map((column) => column.replace(/ .*/, ""));
}

export function writeStatements(schema: string): WriteStatements {
  // By way of text, since a prepared parameter would keep the type that a migration may replace.
  const typed =
    (source: Source): Source =>
    (name) =>
      name === "state" ? `${source(name)}::text::${schema}.state` : source(name);
  const update = (source: Source): string => `${schema}.update_record(${namesOf("update").map(typed(source))})`;
  const insert = (source: Source, rows: (values: string) => string): string => {
    const copied =
      "token, state, attempts, bucket, scope, key, step, operation, fingerprint, input, prepared, response, notes";
    const now = "statement_timestamp()";
    const ms = (name: string): string => `${source(name)}::float8 * interval '1 ms'`;
    return `insert into ${schema}.records (created_at, updated_at, due_at, forget_after, ${copied})
      ${rows(`${now}, ${now}, ${now} + ${ms("due")}, ${ms("forget")}, ${copied.split(", ").map(typed(source))}`)}
      on conflict do nothing`;
  };

  /** One write, with its columns as the parameters from `$first` on. */
  const single = (
    first: number,
    select: (time: string) => string,
  ): ((write: Write, ...before: string[]) => Statement) => {
    const names = { insert: namesOf("insert"), update: namesOf("update") };
    const parameter =
      (kind: Kind): Source =>
      (name) =>
        `$${first + names[kind].indexOf(name)}`;
    const inserted = `with w as (${insert(parameter("insert"), (values) => `values (${values})`)} returning updated_at)`;
    const statements = {
      insert: own(`${inserted} ${select("(table w)")}`),
      update: own(select(update(parameter("update")))),
    };
    return (write, ...before) => {
      const columns = toColumns(write);
      return statements[write.kind](...before, ...names[write.kind].map((name) => columns[name]));
    };
  };
  const ms = (time: string): string => `${schema}.epoch_ms(${time})`;

  // Parameters need no escaping, which counts for a large value. JSON is one parameter, which counts for many.
  const one = single(
    2,
    (time) => `select ${ms(time)}, ${DURABLY} where ${IMPATIENTLY} is not null and ${entered(schema)}`,
  );
  const from = (kind: Kind): string => `from json_to_recordset($1) as w (${COLUMNS[kind]})`;
  const open = own(`select ${IMPATIENTLY}, ${DURABLY}, ${schema}.enter($1, ${SCHEMA_VERSION}, $2) is null`);
  const many = {
    insert: own(
      `${insert(String, (values) => `select ${values} ${from("insert")}`)} returning ${ms("updated_at")}, token`,
    ),
    update: own(`select ${ms(update(String))} ${from("update")}`),
  };
  const ofKind = (writes: readonly Write[], kind: Kind): Statement[] => {
    const rows = writes.filter((write) => write.kind === kind).map(toColumns);
    return rows.length === 0 ? [] : [many[kind](JSON.stringify(rows))];
  };
  return {
    write: (cluster, writes) =>
      writes.length === 1
        ? [one(writes[0] as Write, cluster)]
        : [
            open(cluster, `{${writes.map(({ id }) => id.bucket)}}`),
            ...ofKind(writes, "insert"),
            ...ofKind(writes, "update"),
          ],
    closePhase: single(1, (time) => `select ${ms(`coalesce(${time}, ${schema}.fenced())`)}, ${DURABLY}`),
  };
}

export function toLanding(row: Row | undefined): Landed {
  return row?.[0] ? Number(row[0]) : undefined;
}

/** Among many, every update has a row, in order. An insert has one if it landed, with its token. */
export function toLandings(writes: readonly Write[], rowsOf: readonly (readonly Row[])[]): Landed[] {
  const last = rowsOf.at(-1) ?? [];
  if (writes.length === 1) return [toLanding(last[0])];
  const inserted = new Map(rowsOf[1]?.map((row) => [row[1], row]));
  let updates = 0;
  return writes.map(({ kind, token }) => toLanding(kind === "insert" ? inserted.get(token) : last[updates++]));
}

/** What is `undefined` is left out of JSON, which is less to send and to parse. */
function toColumns(write: Write): Record<string, unknown> {
  const insert = write.kind === "insert" ? write : undefined;
  const update = write.kind === "update" ? write : undefined;
  return {
    bucket: write.id.bucket,
    scope: write.id.scope,
    key: write.id.key,
    step: write.id.step,
    state: write.state,
    token: write.token,
    attempts: write.attempts,
    notes: Object.values(write.notes).some((note) => note !== undefined) ? write.notes : undefined,
    due: write.dueInMs ?? undefined,
    response: write.response ?? undefined,
    operation: insert?.operation,
    fingerprint: insert?.fingerprint,
    input: insert?.input ?? undefined,
    prepared: insert?.prepared ?? undefined,
    forget: insert?.forgetAfterMs ?? undefined,
    seen: update?.seenToken,
    saw: update?.seenResult,
    result: update?.result ?? undefined,
  };
}
