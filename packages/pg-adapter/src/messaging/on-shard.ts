import type { Row, Statement } from "../connection/statement.ts";
import type { Cluster } from "../shards/cluster.ts";
import type { Shard } from "../shards/shard.ts";

/** Sends one statement, given the cluster's id, to a shard. Throws only the library's errors. */
export async function onShard(
  cluster: Cluster,
  shard: Shard,
  statement: (clusterId: string) => Statement,
): Promise<readonly Row[]> {
  const identity = cluster.identity ?? (await cluster.identify());
  try {
    return (await shard.send([statement(identity.cluster)]))[0] ?? [];
  } catch (error) {
    throw await cluster.explain(shard, error);
  }
}
