import { type RawBuilder, sql } from "kysely";

/** Every stored time is the database's, so no process's clock can expire a hold. */
export const now: RawBuilder<Date> = sql`statement_timestamp()`;

export function after(ms: number, from: RawBuilder<unknown> = now): RawBuilder<Date> {
  return sql`${from} + ${ms}::float8 * interval '1 ms'`;
}
