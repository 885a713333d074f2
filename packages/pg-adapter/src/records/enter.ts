import { SCHEMA_VERSION } from "../migrations/index.ts";

/**
 * SQL that is true if this database serves the bucket `$2` of the cluster `$1`, and otherwise raises as `enter` does.
 * It takes the same lock, and calls the function only for its error: PL/pgSQL would cost more than the check.
 */
export function entered(schema: string): string {
  return `coalesce((
    select true from ${schema}.shard
    where cluster = $1 and oldest_code <= ${SCHEMA_VERSION} and get_bit(owned, $2) = 1 and not pg_is_in_recovery()
  ), ${schema}.enter($1, ${SCHEMA_VERSION}, array[$2]) is not null)`;
}
