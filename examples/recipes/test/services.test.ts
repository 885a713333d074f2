import { afterTest } from "@orpheus/test-support/cleanup";
import express from "express";
import { expect, test } from "vitest";
import { protectRoutes } from "../src/existing-routes.ts";
import { definePayout } from "../src/payout.ts";
import { consume } from "../src/queue-consumer.ts";
import { createFunctions } from "../src/serverless.ts";
import { authenticate, database, serve, startBank } from "./setup.ts";

const db = await database();
const request = { scope: "ada", key: "payout-1", input: { cents: 300 } };

async function payouts() {
  const bank = await startBank();
  const orpheus = db.instance();
  return { ...bank, orpheus, payout: definePayout(orpheus, bank.url) };
}

test("a payout whose answer is lost is found, and not sent again", async () => {
  const { payout, faults, transfers } = await payouts();
  faults.push("answer lost");
  await expect(payout.run(request)).rejects.toMatchObject({ code: "outcome_unknown" });
  expect((await payout.run(request)).value.id).toBe("tr_1");
  expect([transfers.length, await db.balance()]).toEqual([1, 700]);
});

test("one that never arrived is sent by the worker, but only once it no longer can arrive", async () => {
  const { orpheus, payout, faults, transfers } = await payouts();
  faults.push("lost");
  await expect(payout.run(request)).rejects.toMatchObject({ code: "outcome_unknown" });
  for (const sent of [0, 1]) {
    await db.elapse(10 * 60_000);
    expect([(await orpheus.sweep()).visited, transfers.length]).toEqual([1, sent]);
  }
  expect([(await payout.run(request)).replayed, await db.balance()]).toEqual([true, 700]);
});

test("a consumer retries a doubt, acknowledges any answer, and dead-letters what can have none", async () => {
  const { payout, faults, transfers } = await payouts();
  const deliver = (payoutId: string, cents: number) =>
    new Promise((resolve) => {
      const body = { payoutId, accountId: "ada", cents };
      consume(payout, { body, ack: () => resolve("ack"), retry: () => resolve("retry"), deadLetter: resolve });
    });
  faults.push("answer lost", "refused");
  expect([await deliver("a", 300), await deliver("a", 300), await deliver("a", 300)]).toEqual(["retry", "ack", "ack"]);
  expect([await deliver("refused", 100), await deliver("too much", 701)]).toEqual(["ack", "ack"]);
  expect([await deliver("a", 400), await deliver("b", -1)]).toEqual(["payload_mismatch", "invalid_input"]);
  expect([transfers.length, await db.balance()]).toEqual([1, 700]);
});

test("forty routes behind one mount each run once for a key, and the public ones every time", async () => {
  const open = ["/login", "/signup", "/password-reset"];
  const paths = [...open, ...Array.from({ length: 37 }, (_, index) => `/things/${index}`)];
  const runs = Object.fromEntries(paths.map((path) => [path, 0]));
  const app = express().use(express.json(), authenticate);
  app.use(protectRoutes(db.instance()));
  for (const path of paths) app.post(path, (req, res) => res.status(req.body.status ?? 201).json(++runs[path]));
  const { post } = await serve(app);

  await Promise.all(
    paths.map(async (path) => {
      const send = async () => (await post(path, path, {}, open.includes(path) ? "" : "ada")).json();
      expect([await send(), await send()], path).toEqual([1, open.includes(path) ? 2 : 1]);
    }),
  );
  expect(await (await post("/things/0", undefined)).json()).toBe(2);
  expect((await post("/things/1", "nobody's", {}, "")).status).toBe(500);
  await post("/things/1", "crash", { status: 500 });
  expect((await (await post("/things/1", "crash", { status: 500 })).json()).code).toBe("held");
  expect(runs["/things/1"]).toBe(2);
});

test("a scheduled call finishes what an instance that is gone left in doubt", async () => {
  const { url: bankUrl, faults, transfers } = await startBank();
  const coldStart = () => {
    const functions = createFunctions({ databaseUrl: db.url, bankUrl, cronSecret: "tick", authenticate: () => "ada" });
    afterTest(() => functions.store.close());
    return functions;
  };
  const headers = { "content-type": "application/json", "idempotency-key": "a" };
  const post = () => new Request("http://localhost/payouts", { method: "POST", headers, body: '{"cents":300}' });
  const tick = (authorization: string) =>
    coldStart().cron(new Request("http://localhost/cron", { headers: { authorization } }));

  faults.push("answer lost");
  const first = coldStart();
  expect((await first.payouts(post())).status).toBe(503);
  await first.store.close();
  await db.elapse(0);
  expect((await tick("Bearer wrong")).status).toBe(401);
  expect(await (await tick("Bearer tick")).json()).toMatchObject({ visited: 1, complete: true });
  const retry = await coldStart().payouts(post());
  expect([retry.status, retry.headers.get("idempotent-replayed"), transfers.length]).toEqual([201, "true", 1]);
});
