import type { Write } from "@orpheus/core/adapter";
import { own, type Row, type Statement } from "../connection/flight.ts";

/** The statements that change records. They must follow `enter` in their transaction. */
export interface WriteStatements {
  /** One row for each write, in order. */
  batch(writes: readonly Write[]): Statement;
  /** Fails its transaction if the write does not land. */
  fenced(write: Write): Statement;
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

type Kind = Write["kind"];

export function writeStatements(schema: string): WriteStatements {
  const call = (kind: Kind, from: "parameters" | "columns"): string => {
    const args = `${SHARED}, ${OWN[kind]}`.split(", ").map((column, index) => {
      const [name] = column.split(" ");
      const value = from === "columns" ? name : `$${index + 1}`;
      // By way of text, since a prepared parameter would keep the type that a migration may replace.
      return name === "state" ? `${value}::text::${schema}.state` : value;
    });
    return `${schema}.${kind}_record(${args.join(", ")})`;
  };
  const select = (time: string): string => `select ${schema}.epoch_ms(${time}), ${DURABLY}`;
  const single = (time: (call: string) => string): ((write: Write) => Statement) => {
    const insert = own(select(time(call("insert", "parameters"))));
    const update = own(select(time(call("update", "parameters"))));
    return (write) => (write.kind === "insert" ? insert : update)(...Object.values(toColumns(write)));
  };

  // Parameters need no escaping, which counts for a large value. JSON is one parameter, which counts for many.
  const one = single((time) => time);
  const many = own(
    `${select(`case when seen is null then ${call("insert", "columns")} else ${call("update", "columns")} end`)}
     from json_to_recordset($1) as w (${SHARED}, ${OWN.insert}, ${OWN.update})`,
  );
  return {
    batch: (writes) => (writes.length === 1 ? one(writes[0] as Write) : many(JSON.stringify(writes.map(toColumns)))),
    fenced: single((time) => `coalesce(${time}, ${schema}.fenced())`),
  };
}

/** The store's time, if the write landed. */
export function toLanding(row: Row | undefined): number | undefined {
  return row?.[0] ? Number(row[0]) : undefined;
}

/**
 * A lone write passes these by position, so they must stay in the order of `SHARED` and `OWN`.
 * What is null is left out of JSON, which is less to send and to parse.
 */
function toColumns(write: Write): object {
  const { id, state, token, attempts } = write;
  const { bucket, scope, key, step } = id;
  const notes = Object.values(write.notes).some((note) => note !== undefined) ? write.notes : undefined;
  const due = write.dueInMs ?? undefined;
  const response = write.response ?? undefined;
  if (write.kind === "update") {
    const { seenToken: seen, seenResult: saw } = write;
    return {
      bucket,
      scope,
      key,
      step,
      state,
      token,
      attempts,
      notes,
      due,
      response,
      seen,
      saw,
      result: write.result ?? undefined,
    };
  }
  const { operation, fingerprint } = write;
  const input = write.input ?? undefined;
  const prepared = write.prepared ?? undefined;
  const forget = write.forgetAfterMs ?? undefined;
  return {
    bucket,
    scope,
    key,
    step,
    state,
    token,
    attempts,
    notes,
    due,
    response,
    operation,
    fingerprint,
    input,
    prepared,
    forget,
  };
}
