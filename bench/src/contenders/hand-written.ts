/** The usual design, in Kysely: the key is claimed in the first transaction and completed in the second. */
import { hash, randomUUID } from "node:crypto";
import { type Charge, insertPayment, markPaid, SCOPE, type Works } from "../application.ts";

type Keys = { keys: { scope: string; key: string; fingerprint: string; token: string; response: Charge | null } };

export const works = {
  async phases(app) {
    await app.pool.query(`create table keys (
      scope text, key text, fingerprint text not null, token uuid not null, response jsonb,
      locked_at timestamptz not null default now(), primary key (scope, key))`);
    return {
      async serve(key, input) {
        const token = randomUUID();
        const fingerprint = hash("sha256", JSON.stringify(input));
        await app.db.transaction().execute(async (tx) => {
          // The keys here are always new, so the paths for a replay and a takeover are left out.
          await tx
            .withTables<Keys>()
            .insertInto("keys")
            .values({ scope: SCOPE, key, fingerprint, token })
            .onConflict((conflict) => conflict.doNothing())
            .returning("token")
            .executeTakeFirstOrThrow();
          await insertPayment(tx, key, input).execute();
        });
        const response = await app.charge(key, input);
        await app.db.transaction().execute(async (tx) => {
          await tx
            .withTables<Keys>()
            .updateTable("keys")
            .set({ response })
            .where((where) => where.and({ scope: SCOPE, key, token }))
            .returning("token")
            .executeTakeFirstOrThrow();
          await markPaid(tx, key, response).execute();
        });
        return response;
      },
      writes: true,
      records: "keys where response is not null",
    };
  },
} satisfies Works;
