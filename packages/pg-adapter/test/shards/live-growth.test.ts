import { loadavg } from "node:os";
import { query } from "@orpheus/test-support/database";
import { lacksPostgres, startPostgres } from "@orpheus/test-support/postgres";
import { spawnChild } from "@orpheus/test-support/process";
import { startProvider } from "@orpheus/test-support/provider";
import { startProxy } from "@orpheus/test-support/proxy";
import { signal, until } from "@orpheus/test-support/signal";
import { expect, test } from "vitest";
import { bucketOf } from "../../src/bucket.ts";
import { keyWhere, masks, migrated, ones, ownedCounts, rowsOf, spawnMover } from "./cluster.ts";
import { PAYMENTS, scope } from "./pay.ts";
import type { Report } from "./traffic.ts";

test.skipIf(lacksPostgres())(
  "two shards become three under duplicate traffic, with the mover killed half-way",
  async () => {
    const servers = await Promise.all([startPostgres(), startPostgres(), startPostgres()]);
    const [a, b, c] = servers.map(({ url }) => url) as [string, string, string];
    for (const url of [a, b, c]) await query(url, `${PAYMENTS}; create index on payments (bucket)`);
    await migrated({ a, b });
    await migrated({ a, b, c });
    const provider = await startProvider();
    const env = { SHARDS: JSON.stringify({ a, b, c }), PROVIDER: provider.url };
    const twins = [1, 2].map(() => spawnChild(new URL("traffic.ts", import.meta.url), { env }));
    await until(() => twins.every((twin) => twin.output()), { timeoutMs: 120_000 });
    expect(twins.map((twin) => twin.output())).toEqual(["ready", "ready"]);
    await until(() => provider.ledger.length >= 50);

    // 341 buckets move, four at a time. The 43rd move has copied its rows and not yet committed.
    const toC = await startProxy(c);
    const halfWay = signal();
    let moves = 0;
    void toC.cutBefore((chunk) => {
      if (chunk.includes("verdicts ||") && ++moves === 43) {
        toC.hang();
        halfWay.fire();
      }
      return false;
    });
    const mover = spawnMover({ a, b, c: toC.url });
    await Promise.race([halfWay.fired, mover.exited]);
    expect(await mover.kill(), mover.output()).toMatchObject({ signal: "SIGKILL" });
    await toC.close();
    const leaving = (await Promise.all([a, b].map(masks))).map((mask) => mask.leaving);
    expect(ones(leaving.join(""))).toBeGreaterThan(0);

    // So that the pause of those buckets is measured, whichever keys the clock picks.
    const isStranded = (bucket: number) => leaving.some((mask) => mask[bucket] === "1");
    for (const twin of twins) twin.send(keyWhere(isStranded, "stranded"));

    const rerun = spawnMover({ a, b, c });
    await until(() => /The longest move|^\w+: (?!orpheus)/m.test(rerun.output()), { timeoutMs: 120_000 });
    expect(rerun.output()).toContain("The longest move");
    const charged = provider.ledger.length;
    await until(() => provider.ledger.length >= charged + 20);
    for (const twin of twins) twin.send(false);
    const reports = await Promise.all(twins.map((twin) => twin.waitForMessage<Report>()));

    expect((await ownedCounts(a, b, c)).sort()).toEqual([341, 341, 342]);
    const answers = reports.flatMap(({ keys }) => [...keys]);
    const keys = [...new Set(["warm-up", ...answers.map(([key]) => key)])].sort();
    expect(provider.ledger.map(({ key }) => key).sort()).toEqual(keys);
    const charges = new Map(provider.ledger.map(({ key, id }) => [key, id]));
    for (const [key, { values }] of answers) expect([...values]).toEqual([charges.get(key)]);
    const records = await rowsOf("orpheus.records", a, b, c);
    expect(records.map(({ key, state }) => `${key} ${state}`).sort()).toEqual(keys.map((key) => `${key} succeeded`));
    const payments = (await rowsOf("payments", a, b, c)).map(({ key, note }) => `${key} ${note}`);
    expect(payments.sort()).toEqual(keys.flatMap((key) => [`${key} claimed`, `${key} paid`]));
    expect(["in_progress", "store_unavailable"]).toEqual(
      expect.arrayContaining(reports.flatMap(({ codes }) => [...codes])),
    );

    const longest = (stranded: boolean) => {
      const waits = answers
        .filter(([key]) => isStranded(bucketOf({ scope, key }, "key")) === stranded)
        .map(([, { waitMs }]) => waitMs);
      return `${Math.ceil(Math.max(...waits))} ms`;
    };
    process.stdout.write(
      `Longest pause of ${keys.length} keys: ${longest(false)}. In the buckets that the killed mover left frozen: ${longest(true)}. ` +
        `Load average ${loadavg()[0]?.toFixed(1)}.\n`,
    );
  },
  240_000,
);
