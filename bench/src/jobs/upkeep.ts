/** The work that goes on beside requests. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createOrpheus } from "@orpheus/core";
import { createInbox, createOutbox, localTransport, postgresStore, type Transport } from "@orpheus/pg-adapter";
import { type Application, type Input, payload, SCOPE } from "../application.ts";
import { keyOnly, open } from "../contenders/orpheus.ts";
import { repeat } from "../load.ts";
import { count, multiply } from "../records.ts";
import { drain, job, openApplication, rate } from "./job.ts";

const BACKLOG = 100_000;
const PAST = "now() - interval '1 minute'";

const request = (): { scope: string; key: string; input: Input } => ({
  scope: SCOPE,
  key: randomUUID(),
  input: payload(),
});

export const worker = job("worker", "The worker, on 100,000 payments in doubt", async (run) => {
  const app = await openApplication(run);
  const orpheus = await open(app);
  const total = run.scaled(BACKLOG);
  const pay = orpheus.define<Input>("pay", {
    rpc: ({ key, input, isRetry }) => (isRetry ? app.charge(key, input) : Promise.reject(new Error("Timed out"))),
    recover: "retry",
  });
  await assert.rejects(pay.run(request()), { code: "outcome_unknown" });
  await multiply(app.pool, total, PAST);
  const figure = await rate(run, "Payments settled", total, () => drain(orpheus.worker(), total, () => app.executions));
  assert.equal(await count(app.pool, "orpheus.records where state = 'succeeded'"), total);
  return [figure];
});

export const prune = job("prune", "Pruning 100,000 records past their retention", async (run) => {
  const app = await openApplication(run);
  const orpheus = await open(app);
  const total = run.scaled(BACKLOG);
  await keyOnly(orpheus, app).run(request());
  await multiply(app.pool, total, PAST);
  const figure = await rate(run, "Tombstones made", total, () => orpheus.sweep({ maxMs: 300_000 }));
  assert.equal(await count(app.pool, "orpheus.records where response is null"), total);
  return [figure];
});

export const rebalance = job("rebalance", "Rebalancing 100,000 records from one database to two", async (run) => {
  const [a, b] = [await openApplication(run), await openApplication(run)];
  const total = run.scaled(BACKLOG);
  await keyOnly(await open(a), a).run(request());
  await multiply(a.pool, total);
  const cli = fileURLToPath(new URL("cli/main.js", import.meta.resolve("@orpheus/pg-adapter")));
  const env = { ORPHEUS_SHARDS: `a=${a.url} b=${b.url}` };
  const orpheus = (...args: string[]): Promise<unknown> =>
    promisify(execFile)(process.execPath, [cli, ...args], { env });
  await orpheus("migrate");
  const start = performance.now();
  await orpheus("shards", "rebalance");
  const seconds = (performance.now() - start) / 1000;
  const moved = await count(b.pool, "orpheus.records");
  assert.ok(moved > 0);
  assert.equal(moved + (await count(a.pool, "orpheus.records")), total);
  return [
    { name: "The whole command", value: seconds, unit: " s" },
    { name: "Records moved", value: moved / seconds, unit: "/s" },
  ];
});

export const outbox = job("outbox", "The outbox, in batches of 10,000 messages", async (run) => {
  const app = await openApplication(run);
  const store = postgresStore({ pool: app.pool });
  await store.migrate();
  const [orpheus, outbox] = [createOrpheus({ store }), createOutbox(store)];
  const total = run.scaled(10_000);
  const order = orpheus.define("order", {
    preRpc: (phase) => outbox.send(phase, { topic: "ordered", payload: phase.input }),
  });
  const send = (): Promise<void> => repeat(total, () => order.run(request()));
  let received = 0;
  const receive = async (): Promise<number> => received++;
  const relay = (transport: Transport): Promise<void> => {
    received = 0;
    return drain(outbox.relay({ transport }), total, () => received);
  };
  const inbox = localTransport({ ordered: createInbox(orpheus, "stock", { handle: receive }) });

  await send();
  const figures = [
    await rate(run, "Relayed to a transport that does nothing", total, () => relay({ publish: receive })),
    await rate(run, "Sent, each by an operation of its own", total, send),
    await rate(run, "Relayed to an inbox", total, () => relay(inbox)),
  ];
  assert.equal(await count(app.pool, "orpheus.outbox"), 0);
  return figures;
});

export const bytes = job("bytes", "Bytes stored, over 20,000 payments", async (run) => {
  const app = await openApplication(run);
  const orpheus = await open(app);
  const total = run.scaled(20_000);
  const pay = keyOnly(orpheus, app);
  await repeat(total, () => pay.run(request()));
  const record = await packedSize(app);
  await app.pool.query(`update orpheus.records set due_at = ${PAST}`);
  assert.equal((await orpheus.sweep({ maxMs: 300_000 })).expired, total);
  return [
    { name: "A finished record, with its index entries", value: record / total, unit: " B" },
    { name: "A tombstone, with its index entry", value: (await packedSize(app)) / total, unit: " B" },
  ];
});

async function packedSize({ pool }: Application): Promise<number> {
  await pool.query("vacuum full orpheus.records");
  return Number((await pool.query("select pg_total_relation_size('orpheus.records') as size")).rows[0].size);
}
