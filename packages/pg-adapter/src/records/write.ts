import type { Write } from "@orpheus/core/adapter";
import { own, type Row, type Statement } from "../connection/statement.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";
import { entered } from "./enter.ts";
import { type Field, fieldsOf, fromJson, insertSql, type Source, toColumn, updateSql } from "./transitions.ts";

/** The statements that change records. */
export interface WriteStatements {
  /** One transaction, which `toTimes` reads the answer of. */
  write(cluster: string, writes: readonly Write[]): Statement[];
  /** Ends a phase's transaction. If the write does not land, it fails with a code that `isFenced` knows. */
  closePhase(write: Write): Statement;
}

/** For this transaction only. Any other setting already waits for the primary's disk, and is left as it is. */
const DURABLY =
  "case when current_setting('synchronous_commit') = 'off' then set_config('synchronous_commit', 'on', true) end";

/** A batch does not wait for one locked row: it fails, and its writes are sent again one by one. */
const IMPATIENTLY = "set_config('lock_timeout', '50', true)";

type One = (write: Write, ...cluster: string[]) => Statement;

/** A statement about one write, with a parameter for each field that it names. If it `enters`, two come first. */
function forOne(schema: string, enters: boolean, build: (source: Source) => string): One {
  const fields: Field[] = ["bucket"];
  const of = (field: Field): string => {
    if (!fields.includes(field)) fields.push(field);
    return toColumn(schema, field, `$${fields.indexOf(field) + (enters ? 2 : 1)}`);
  };
  const statement = own(build({ of }));
  return (write, ...cluster) => {
    const all = fieldsOf(write);
    return statement(...cluster, ...fields.map((field) => all[field]));
  };
}

export function writeStatements(schema: string): WriteStatements {
  const insert = (source: Source): string => `${insertSql(schema, source)} on conflict do nothing`;
  const update = (source: Source): string => updateSql(schema, source);
  const ms = (time: string): string => `${schema}.epoch_ms(${time})`;

  // Citus takes no volatile function in a write, so they go in a query around it.
  const around = (write: typeof insert, enters: boolean, select: string): One => {
    // First, so that every transaction locks `shard` before `records`.
    const entry = enters ? `e as (select ${IMPATIENTLY}, ${entered(schema)}),` : "";
    return forOne(schema, enters, (source) => `with ${entry} w as (${write(source)} returning updated_at) ${select}`);
  };
  const alone = `select ${ms("(table w)")}, ${DURABLY} from e`;
  const fenced = `select ${ms(`coalesce((table w), ${schema}.fenced())`)}, ${DURABLY}`;
  const lone = { insert: around(insert, true, alone), update: around(update, true, alone) };
  const closing = {
    insert: around((source) => insertSql(schema, source), false, fenced),
    update: around(update, false, fenced),
  };

  // Parameters need no escaping, which counts for a large value. JSON is one parameter, which counts for many.
  const many = {
    insert: own(`${insert(fromJson(schema, "insert"))} returning ${ms("updated_at")}, token`),
    update: own(`${update(fromJson(schema, "update"))} returning ${ms("updated_at")}, w.place`),
  };
  // `enter` comes before the setting, whose penalty on its scan would turn JIT on.
  const open = own(`select ${IMPATIENTLY}, ${DURABLY}, ${schema}.enter($1, ${SCHEMA_VERSION}, $2) is null,
    set_config('enable_seqscan', 'off', true)`);

  return {
    write(cluster, writes) {
      const [first] = writes as [Write];
      if (writes.length === 1) return [lone[first.kind](first, cluster)];
      const flight = [open(cluster, `{${writes.map(({ id }) => id.bucket)}}`)];
      const rows = writes.map(fieldsOf);
      for (const kind of ["insert", "update"] as const) {
        const some = rows.filter((_, place) => writes[place]?.kind === kind);
        if (some.length > 0) flight.push(many[kind](JSON.stringify(some)));
      }
      return flight;
    },
    closePhase: (write) => closing[write.kind](write),
  };
}

/** The store's time, if the write landed. */
export function toTime(row: Row | undefined): number | undefined {
  return row?.[0] ? Number(row[0]) : undefined;
}

/** Among many, an insert that landed gives its token. An update gives its place, since two may keep the same token. */
export function toTimes(writes: readonly Write[], rowsOf: readonly (readonly Row[])[]): (number | undefined)[] {
  if (writes.length === 1) return [toTime(rowsOf[0]?.[0])];
  const landed = new Map(rowsOf.slice(1).flatMap((rows) => rows.map((row) => [row[1], row])));
  return writes.map(({ kind, token }, place) => toTime(landed.get(kind === "insert" ? token : String(place))));
}
