// One process of a service under load. Its twin sends the same keys at the same moments.
import { setTimeout as sleep } from "node:timers/promises";
import { createOrpheus } from "@orpheus/core";
import { postgresStore } from "@orpheus/pg-adapter";
import { providerClient } from "@orpheus/test-support/provider-client";
import { type Database, definePay, scope } from "./pay.ts";

export interface Report {
  /** By key: every value that it was answered with, and its longest wait for one. */
  keys: Map<string, { values: Set<string>; waitMs: number }>;
  codes: Set<string>;
}

const NEW_KEY_MS = 20;
const RETRY_MS = 25;
/** A call that a loaded machine timed out would rightly be sent again. */
const PATIENT = { rpcTimeoutMs: 200_000, leaseMs: 240_000 };

const store = postgresStore<Database>({ shards: JSON.parse(process.env.SHARDS as string), timeoutMs: 20_000 });
const provider = providerClient(process.env.PROVIDER as string);
// This endpoint charges again whenever it is called again.
const pay = definePay(
  createOrpheus({ store }),
  async ({ key }) => (await provider.charge({ key, amount: 1 })).id,
  PATIENT,
);
const report: Report = { keys: new Map(), codes: new Set() };

async function insist(key: string) {
  const startedAt = performance.now();
  for (;;) {
    try {
      const { value } = await pay.run({ scope, key, input: undefined });
      const { values = new Set<string>(), waitMs = 0 } = report.keys.get(key) ?? {};
      report.keys.set(key, { values: values.add(value), waitMs: Math.max(waitMs, performance.now() - startedAt) });
      return;
    } catch (error) {
      report.codes.add((error as { code?: string }).code ?? String(error));
      await sleep(RETRY_MS);
    }
  }
}

let running = true;
const requests: Promise<void>[] = [];
process.on("message", (key: string | false) => {
  if (key === false) running = false;
  else requests.push(insist(key));
});
await insist("warm-up");
report.keys.clear();
console.log("ready");

const sent: string[] = [];
while (running) {
  sent.push(`key-${Math.floor(Date.now() / NEW_KEY_MS)}`);
  const earlier = sent[7919 % sent.length] as string;
  requests.push(insist(sent.at(-1) as string), insist(earlier));
  await sleep(NEW_KEY_MS - (Date.now() % NEW_KEY_MS));
}
await Promise.all(requests);
process.send?.(report);
