import type { Write } from "@orpheus/core/adapter";
import { own, type Row, type Statement } from "../connection/statement.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";
import { entered } from "./enter.ts";

/** The statements that change records. */
export interface WriteStatements {
  /** A flight whose last statement has a row for each write, in order. */
  write(cluster: string, writes: readonly Write[]): Statement[];
  /** Ends a phase's transaction, and fails it if the write does not land. */
  closePhase(write: Write): Statement;
}

/** The arguments of `insert_record` and `update_record`, in order. */
const SHARED =
  "bucket int, scope text, key text, step text, state text, token uuid, attempts int, notes jsonb, due float8, response text";
const OWN = {
  insert: "operation text, fingerprint text, input text, prepared text, forget float8",
  update: "seen uuid, saw boolean, result text",
};

/** For this transaction only. Any other setting already waits for the primary's disk, and is left as it is. */
const DURABLY =
  "case when current_setting('synchronous_commit') = 'off' then set_config('synchronous_commit', 'on', true) end";

/** A batch does not wait for one locked row: it fails, and its writes are sent again one by one. */
const IMPATIENTLY = "set_config('lock_timeout', '50', true)";

type Kind = Write["kind"];

export function writeStatements(schema: string): WriteStatements {
  const argumentsOf = (kind: Kind): string[] =>
    `${SHARED}, ${OWN[kind]}`.split(", ").map((arg) => arg.replace(/ .*/, ""));
  const call = (kind: Kind, value: (name: string, index: number) => string): string => {
    // By way of text, since a prepared parameter would keep the type that a migration may replace.
    const args = argumentsOf(kind).map(
      (name, at) => value(name, at) + (name === "state" ? `::text::${schema}.state` : ""),
    );
    return `${schema}.${kind}_record(${args.join(", ")})`;
  };
  const select = (time: string): string => `select ${schema}.epoch_ms(${time}), ${DURABLY}`;

  /** One write, with its columns as the parameters from `$first` on. */
  const single = (
    first: number,
    text: (call: string) => string,
  ): ((write: Write, ...before: string[]) => Statement) => {
    const form = (kind: Kind): [string[], ReturnType<typeof own>] => [
      argumentsOf(kind),
      own(text(call(kind, (_, at) => `$${first + at}`))),
    ];
    const forms = { insert: form("insert"), update: form("update") };
    return (write, ...before) => {
      const [names, statement] = forms[write.kind];
      const columns = toColumns(write);
      return statement(...before, ...names.map((name) => columns[name]));
    };
  };

  // Parameters need no escaping, which counts for a large value. JSON is one parameter, which counts for many.
  const one = single(2, (time) => `${select(time)} where ${IMPATIENTLY} is not null and ${entered(schema)}`);
  const openMany = own(`select ${IMPATIENTLY}, ${schema}.enter($1, ${SCHEMA_VERSION}, $2) is null`);
  const many = own(
    `${select(`case when seen is null then ${call("insert", String)} else ${call("update", String)} end`)}
     from json_to_recordset($1) as w (${SHARED}, ${OWN.insert}, ${OWN.update})`,
  );
  return {
    write: (cluster, writes) =>
      writes.length === 1
        ? [one(writes[0] as Write, cluster)]
        : [openMany(cluster, `{${writes.map(({ id }) => id.bucket)}}`), many(JSON.stringify(writes.map(toColumns)))],
    closePhase: single(1, (time) => select(`coalesce(${time}, ${schema}.fenced())`)),
  };
}

/** The store's time, if the write landed. */
export function toLanding(row: Row | undefined): number | undefined {
  return row?.[0] ? Number(row[0]) : undefined;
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
