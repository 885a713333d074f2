/** One contender's process. The parent calls `methods` by message. */
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "@orpheus/test-support/loopback";
import { Application, type Call, type Input, payload, type Subject, type Works } from "./application.ts";
import { contenders } from "./contenders/index.ts";
import type { Entry } from "./contest.ts";
import { drive, type Round, repeat } from "./load.ts";
import { startProfile } from "./profile.ts";
import { count, multiply } from "./records.ts";

let app: Application;
let entry: Entry;
let subject: Subject;
let input: Input;
let replayKeys: string[] = [];
let replays = 0;
let saveProfile: (() => Promise<void>) | undefined;

async function request(key: string): Promise<void> {
  const { chargeId } = await (subject.serve as Call)(key, input);
  if (chargeId !== `ch_${key}`) throw new Error(`Wrong answer for ${key}: ${chargeId}`);
}

const methods = {
  /** Returns the port, if the work is served over HTTP. */
  async start(url: string, given: Entry): Promise<number | undefined> {
    entry = given;
    input = payload(entry.bytes);
    app = new Application(url, entry.steps);
    await app.createTables();
    const works: Works = (await contenders[entry.contender]()).works;
    subject = await (works[entry.work] as Works[string])(app);
    if (typeof subject.serve !== "function") return listen(subject.serve);
    if (entry.stored) {
      await request(randomUUID());
      await (subject.serve as Call)(await multiply(app.pool, entry.stored), input);
      assert.equal(app.executions, 1, "A copied record must replay.");
    }
    replayKeys = Array.from({ length: entry.replayKeys ?? 0 }, () => randomUUID());
    await repeat(replayKeys.length, (index) => request(replayKeys[index] as string));
    return undefined;
  },

  round(callers: number, seconds: number): Promise<Round> {
    const nextKey = entry.replayKeys ? () => replayKeys[replays++ % replayKeys.length] as string : randomUUID;
    return drive(
      Array.from({ length: callers }, () => () => request(nextKey())),
      seconds,
    );
  },

  /** Waits out any writes made after the answer, so that they slow no rival. Returns the round trips so far. */
  async settle(): Promise<number> {
    do await sleep(10);
    while (app.pool.idleCount < app.pool.totalCount);
    return app.roundTrips;
  },

  async profile(file: string): Promise<void> {
    saveProfile = await startProfile(file);
  },

  /** Fails unless the database and the provider show exactly the work that `requests` should have caused. */
  async finish(requests: number): Promise<void> {
    await saveProfile?.();
    const executed = entry.replayKeys ?? requests + (entry.stored ? 1 : 0);
    assert.equal(app.executions, executed * app.steps, "calls to the provider");
    const paid = await count(app.pool, "payments where status = 'paid' and charge_id = 'ch_' || id");
    assert.equal(paid, subject.writes ? executed : 0, "paid rows");
    if (subject.records === undefined) return;
    assert.equal(await count(app.pool, subject.records), entry.replayKeys ?? requests + (entry.stored ?? 0), "records");
  },
};

export type Methods = typeof methods;

process.on("message", async ({ method, args }: { method: keyof Methods; args: unknown[] }) => {
  process.send?.({ value: await Reflect.apply(methods[method], undefined, args) });
});
process.on("disconnect", () => process.exit());
