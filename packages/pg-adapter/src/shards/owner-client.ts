import type { PostgresPoolClient } from "kysely";
import type { Connection } from "../connection/connection.ts";
import { serialise } from "../connection/statement.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";
import type { Cluster } from "./cluster.ts";

/** How Kysely begins and ends a transaction. */
const BEGINS = /^(begin|start transaction)\b[a-z ,]*$/i;
const ENDS = /^(commit|rollback)$/i;

/**
 * The client behind `store.shardFor`. Like a phase, each of its transactions has the database check that it owns the
 * bucket, and holds a rebalance off until it ends. A lone statement gets a transaction of its own.
 */
export function ownerClient(cluster: Cluster, bucket: number): PostgresPoolClient {
  const { schema, timeoutMs } = cluster.settings;
  let held: Connection | undefined;
  let inTransaction = false;

  const enter = (begin: string): Promise<Connection> =>
    cluster.route(bucket, async (shard, identity) => {
      const connection = held ?? (await shard.connect());
      held = undefined;
      const check = {
        text: `select ${schema}.enter($1, ${SCHEMA_VERSION}, $2)`,
        values: serialise([identity.cluster, [bucket]]),
      };
      await connection.send([{ text: begin, values: [] }, check], timeoutMs).catch((error: unknown) => {
        connection.release(true);
        throw error;
      });
      held = connection;
      return connection;
    });

  const query = async (text: string, values: unknown[]): Promise<unknown> => {
    if (held !== undefined && inTransaction) {
      if (ENDS.test(text)) inTransaction = false;
      return held.client.query(text, values);
    }
    const { client } = await enter(BEGINS.test(text) ? text : "begin");
    inTransaction = BEGINS.test(text);
    if (inTransaction) return { command: "BEGIN", rows: [] };
    try {
      const result = await client.query(text, values);
      await client.query("commit");
      return result;
    } catch (error) {
      await client.query("rollback").catch(() => {});
      throw error;
    }
  };

  return { query, release: () => held?.release(inTransaction) } as PostgresPoolClient;
}
