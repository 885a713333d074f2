import type { Operation, Orpheus } from "@orpheus/core";
import { type PostgresHandles, type PostgresStore, postgresStore } from "@orpheus/pg-adapter";
import { CamelCasePlugin, Kysely, PostgresDialect } from "kysely";
import type { Pool } from "pg";
import { z } from "zod";

interface Database {
  balances: { accountId: string; cents: number };
}

/** Your instance stays as it is. The store takes the same pool and the same plugins. */
export function share(pool: Pool): { db: Kysely<Database>; store: PostgresStore<Database> } {
  const plugins = [new CamelCasePlugin()];
  const db = new Kysely<Database>({ dialect: new PostgresDialect({ pool }), plugins });
  const store = postgresStore<Database>({ pool, plugins });
  return { db, store };
}

/** An existing function needs no change: it takes `db` or a phase's `tx`. */
function addCents(db: Kysely<Database>, accountId: string, cents: number): Promise<Database["balances"]> {
  return db
    .updateTable("balances")
    .set((eb) => ({ cents: eb("cents", "+", cents) }))
    .where("accountId", "=", accountId)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function creditWithKysely(orpheus: Orpheus<PostgresHandles<Database>>): Operation<{ cents: number }, number> {
  return orpheus.define("credit", {
    input: z.object({ cents: z.int() }),
    preRpc: async ({ tx, scope, input }) => (await addCents(tx, scope, input.cents)).cents,
  });
}
