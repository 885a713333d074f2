import { deepStrictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createOrpheus } from "@orpheus/core";
import { openEmbeddedPostgres } from "@orpheus/example-checkout/embedded-postgres";
import { createOutbox, postgresStore } from "@orpheus/pg-adapter";
import { defineBooking } from "./booking.ts";
import { followers } from "./followers.ts";
import { partnersAt } from "./partners.ts";
import { addTour, createTables, type Database } from "./schema.ts";
import { startSimulator } from "./simulator.ts";

const database = await openEmbeddedPostgres();
const simulator = await startSimulator();
const partners = partnersAt(simulator.url);

const store = postgresStore<Database>({ connectionString: database.connectionString, poolSize: database.poolSize });
await store.migrate();
await createTables(store.db);
const orpheus = createOrpheus({ store });
const outbox = createOutbox(store);
const book = defineBooking(orpheus, outbox, partners);
const relay = outbox.relay({ transport: followers(orpheus, partners) });
const worker = orpheus.worker({ pollMs: 100 });

/** Asks once, and then only watches: the worker finishes the booking. */
async function show(title: string, tour: string, card: string, expected: string[]): Promise<void> {
  await addTour(store.db, tour, 1);
  const request = { scope: "traveller-1", key: randomUUID(), input: { tour, card, email: "traveller@example.com" } };
  const answer = (): Promise<string> =>
    book.run(request).then(
      ({ value }) => `seat ${value.seat} for ${value.amount}`,
      (error) => error.code,
    );
  console.log(`\n${title}\n  first answer: ${await answer()}`);
  while (!["succeeded", "failed"].includes((await orpheus.inspect(request))?.state ?? "")) await sleep(50);
  while ((await outbox.backlog()).waiting > 0) await sleep(50);

  for (const { name, state, undo } of (await orpheus.inspect(request))?.steps ?? []) {
    console.log(`  ${name.padEnd(8)} ${state}${undo ? `, undo ${undo.state}` : ""}`);
  }
  const done = simulator.ledger.splice(0).map(({ kind }) => kind);
  console.log(`  final answer: ${await answer()}\n  the partners saw: ${done.join(", ")}`);
  deepStrictEqual(done.toSorted(), [...expected, "email", "cms"].toSorted());
}

await show("The supplier confirms", "glacier", "visa", ["charges", "supplier"]);
await show("The supplier refuses after the customer has paid", "full-moon", "visa", ["charges", "supplier", "refunds"]);
await show("The card is declined", "volcano", "declined", []);

await Promise.all([worker.stop(), relay.stop()]);
await store.close();
await database.close();
simulator.close();
