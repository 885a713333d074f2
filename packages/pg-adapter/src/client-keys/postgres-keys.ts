import { OrpheusError } from "@orpheus/core";
import { checkName, checkOptions, misconfigured, refuseInPhase } from "@orpheus/core/adapter";
import type { KeyStore, KeyTransaction } from "@orpheus/core/client";
import { CompiledQuery, type Transaction } from "kysely";
import type { ClientBase } from "pg";
import { bucketOf } from "../bucket.ts";
import { isConflict, NOT_OWNER, sqlState } from "../connection/faults.ts";
import { serialise } from "../connection/statement.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";
import { withView } from "../records/view.ts";
import { clusterOf, type PostgresStore } from "../store.ts";

export interface PostgresKeys extends KeyStore {
  /** For `prepare` and `clear`. On shards, open the transaction on `store.shardFor({ scope, key: slot })`. */
  within<DB>(transaction: Transaction<DB> | ClientBase): KeyTransaction;
}

/** Runs a statement about one slot, and gives its one value. */
type Ask = (slot: string, text: string, values: () => unknown[]) => Promise<string | null | undefined>;

/** Keeps a client's keys in the store's schema. A slot lives on the shard of the record `{ scope, key: slot }`. */
export function postgresKeys<DB>(store: PostgresStore<DB>, options: { readonly scope?: string } = {}): PostgresKeys {
  const cluster = clusterOf(store);
  checkOptions("`postgresKeys`", options, ["scope"]);
  const scope = checkName("`scope`", options.scope ?? "default");
  const { schema } = cluster.settings;
  const read = `select ${schema}.read_slot($1, ${SCHEMA_VERSION}, $2, $3, $4, $5) as value`;
  const swap = `select ${schema}.swap_slot($1, ${SCHEMA_VERSION}, $2, $3, $4, $5, $6, $7)::text as value`;

  const locate = (slot: string): unknown[] => {
    const ref = { scope, key: checkName("`slot`", slot) };
    return [cluster.identity?.cluster ?? null, bucketOf(ref, "key"), bucketOf(ref, "scope"), scope, slot];
  };
  const access = (ask: Ask): KeyTransaction => ({
    get: async (slot) => (await ask(slot, read, () => locate(slot))) ?? undefined,
    swap: async (slot, seen, next) => (await ask(slot, swap, () => [...locate(slot), seen, next])) === "true",
  });

  const alone: Ask = async (slot, text, values) => {
    refuseInPhase("A client's key store");
    return cluster.route(await store.bucketOf({ scope, key: slot }), async function send(shard): ReturnType<Ask> {
      try {
        return (await shard.send([{ text, values: serialise(values()) }]))[0]?.[0]?.[0];
      } catch (error) {
        // Where the default isolation is above read committed, this is how a lost race shows.
        if (isConflict(sqlState(error))) return send(shard);
        throw error;
      }
    });
  };

  return {
    ...access(alone),
    async slots() {
      refuseInPhase("A client's key store");
      const text = `select slot from ${schema}.client_keys where scope = $1 and get_bit($2::varbit, bucket) = 1`;
      const found = await Promise.all(
        cluster.shards.map((shard) => withView(cluster, shard, (view) => view.query(text, [scope, view.owned]))),
      );
      return [...new Set(found.flat().map(([slot]) => slot as string))];
    },
    within(transaction) {
      const query = queryIn(transaction);
      return access(async (_slot, text, values) => {
        const { rows } = await query(text, values()).catch((error: unknown) => {
          if (sqlState(error) !== NOT_OWNER) throw error;
          const message =
            "This transaction's shard does not serve the slot. Begin again on `store.shardFor({ scope, key: slot })`.";
          throw new OrpheusError("store_unavailable", message, { cause: error });
        });
        return rows[0]?.value;
      });
    },
  };
}

function queryIn<DB>(
  transaction: Transaction<DB> | ClientBase,
): (text: string, values: unknown[]) => Promise<{ rows: { value: string | null }[] }> {
  const { isTransaction, query, totalCount } = Object(transaction);
  if (isTransaction)
    return (text, values) => (transaction as Transaction<DB>).executeQuery(CompiledQuery.raw(text, values));
  if (query && totalCount === undefined) return (text, values) => (transaction as ClientBase).query(text, values);
  throw misconfigured("`within` takes a Kysely transaction, or the pg client that a transaction is open on.");
}
