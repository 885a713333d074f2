import { misconfigured } from "@orpheus/core/adapter";
import { type Row, type Statement, serialise } from "../connection/statement.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";
import type { Cluster } from "../shards/cluster.ts";
import type { Shard } from "../shards/shard.ts";

/** A shard at one moment, for queries over many buckets. The clock and the mask are parameters, as Citus needs. */
export interface View {
  /** Quoted. */
  readonly schema: string;
  /** A `1` for each bucket that the shard serves. A frozen one has a `0`. */
  readonly owned: string;
  /** The database's clock, in ISO 8601. */
  readonly now: string;
  query(text: string, values: readonly unknown[]): Promise<readonly Row[]>;
  /** Fails unless the shard still serves these buckets, and keeps them from moving until it commits. */
  change(buckets: readonly number[], text: string, values: readonly unknown[]): Promise<readonly Row[]>;
}

/** Statistics can be stale, and a table that was tiny then must still be read by index. See the first migration. */
const BY_INDEX: Statement = {
  text: "select set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true)",
  values: [],
};

/** Changes of many rows take turns, since two that overlap could deadlock. A stuck one gives way to a rebalance. */
const TAKE_TURN = "select set_config('lock_timeout', $1, true), pg_advisory_xact_lock(hashtextextended($2, 0))";

/** Throws only the library's errors. */
export async function withView<T>(cluster: Cluster, shard: Shard, work: (view: View) => Promise<T>): Promise<T> {
  const { schema, timeoutMs } = cluster.settings;
  const identity = cluster.identity ?? (await cluster.identify());
  const enter = (buckets: readonly number[]): Statement => ({
    text: `select ${schema}.enter($1, ${SCHEMA_VERSION}, $2), ${iso("clock_timestamp()")}`,
    values: serialise([identity.cluster, buckets]),
  });
  const last = async (...statements: Statement[]): Promise<readonly Row[]> =>
    (await shard.send(statements)).at(-1) ?? [];
  const turn = { text: TAKE_TURN, values: serialise([Math.ceil(timeoutMs), `orpheus upkeep ${schema}`]) };
  try {
    const [owned, now] = (await last(enter([])))[0] ?? [];
    if (!owned || !now) {
      throw misconfigured(`Shard "${shard.name}" belongs to another cluster, or has a newer schema than this code.`);
    }
    return await work({
      schema,
      owned,
      now,
      query: (text, values) => last(BY_INDEX, { text, values: serialise(values) }),
      change: (buckets, text, values) => last(turn, enter(buckets), BY_INDEX, { text, values: serialise(values) }),
    });
  } catch (error) {
    throw await cluster.explain(shard, error);
  }
}

/** SQL for a time as text that keeps its microseconds, whatever the session's `DateStyle`. */
export function iso(time: string): string {
  return `to_json(${time}) #>> '{}'`;
}
