import type { Operation } from "@orpheus/core";
import { z } from "zod";
import type { Instance } from "./database.ts";

export function creditWithPg(orpheus: Instance): Operation<{ cents: number }, number> {
  return orpheus.define("credit", {
    input: z.object({ cents: z.int() }),
    preRpc: async ({ client, scope, input }) => {
      const text = "update balances set cents = cents + $1 where account_id = $2 returning cents";
      const { rows } = await client.query<{ cents: number }>(text, [input.cents, scope]);
      if (rows[0] === undefined) throw new Error("There is no such account.");
      return rows[0].cents;
    },
  });
}
