import { BUCKETS } from "../bucket.ts";
import type { Cluster } from "../shards/cluster.ts";
import type { Shard } from "../shards/shard.ts";
import type { Session } from "./session.ts";

/** Throws what a request would get for the first bucket that no configured shard serves. */
export async function checkCoverage(cluster: Cluster): Promise<void> {
  for (let bucket = 0; bucket < BUCKETS; bucket++) await cluster.owner(bucket);
}

/**
 * The results of the shards that answered. One that fails, or that the configuration omits, fails the command without
 * ending it, so a partial answer never passes for a whole one.
 */
export async function onEveryShard<T>(
  session: Session,
  work: (shard: Shard, index: number) => Promise<T>,
): Promise<T[]> {
  const { cluster } = session;
  await cluster.identify();
  const results: T[] = [];
  for (const outcome of await Promise.allSettled(cluster.shards.map(work))) {
    if (outcome.status === "fulfilled") results.push(outcome.value);
    else session.fail(outcome.reason);
  }
  if (results.length === cluster.shards.length) await checkCoverage(cluster).catch((error) => session.fail(error));
  return results;
}
