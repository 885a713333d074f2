/** As its docs have it: a workflow whose ID is the key, with two datasource transactions around a step. */
import { DBOS } from "@dbos-inc/dbos-sdk";
import { DrizzleDataSource } from "@dbos-inc/drizzle-datasource";
import { eq } from "drizzle-orm";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import { integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { type Input, SCOPE, type Works } from "../application.ts";

const payments = pgTable("payments", {
  id: uuid().primaryKey(),
  amount: integer().notNull(),
  status: text().notNull(),
  chargeId: text("charge_id"),
});

export const works = {
  async phases(app) {
    await DrizzleDataSource.initializeDBOSSchema({ connectionString: app.url });
    const source = new DrizzleDataSource<NodePgDatabase>("app", app.pool);
    const insertPayment = source.registerTransaction(
      async (id: string, amount: number) => {
        await source.client.insert(payments).values({ id, amount, status: "pending" });
      },
      { name: "insertPayment" },
    );
    const markPaid = source.registerTransaction(
      async (id: string, chargeId: string) => {
        await source.client.update(payments).set({ status: "paid", chargeId }).where(eq(payments.id, id));
      },
      { name: "markPaid" },
    );
    const pay = DBOS.registerWorkflow(
      async (key: string, input: Input) => {
        await insertPayment(key, input.amount);
        const charge = await DBOS.runStep(() => app.charge(key, input), { name: "charge" });
        await markPaid(key, charge.chargeId);
        return charge;
      },
      { name: "pay" },
    );
    // DBOS keeps a pool for its own tables beside the datasource's, so it has twice the others' connections.
    DBOS.setConfig({ name: "bench", systemDatabaseUrl: app.url, systemDatabasePool: app.openPool(), logLevel: "warn" });
    await DBOS.launch();
    return {
      serve: (key, input) => DBOS.withNextWorkflowID(`${SCOPE}:${key}`, () => pay(key, input)),
      writes: true,
      records: "dbos.workflow_status where status = 'SUCCESS'",
    };
  },
} satisfies Works;
