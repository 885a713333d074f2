import type { Operation } from "@orpheus/core";
import { eq, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Instance } from "./database.ts";

export const balances = pgTable("balances", {
  accountId: text("account_id").primaryKey(),
  cents: integer("cents").notNull(),
});

export function creditWithDrizzle(orpheus: Instance): Operation<{ cents: number }, number> {
  return orpheus.define("credit", {
    input: z.object({ cents: z.int() }),
    preRpc: async ({ client, scope, input }) => {
      const [balance] = await drizzle({ client })
        .update(balances)
        .set({ cents: sql`${balances.cents} + ${input.cents}` })
        .where(eq(balances.accountId, scope))
        .returning();
      if (balance === undefined) throw new Error("There is no such account.");
      return balance.cents;
    },
  });
}
