import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Application } from "../application.ts";
import { startProfile } from "../profile.ts";
import { type Figure, RESULTS, type Row, type Run } from "../run.ts";

/** A row with no rival, which is run once, in this process. */
export function job(name: string, title: string, body: (run: Run) => Promise<Figure[]>): Row {
  return { name, title, measure: async (run) => ({ timings: [], figures: await body(run) }) };
}

export async function openApplication(run: Run): Promise<Application> {
  const app = new Application(await run.createDatabase());
  run.afterRow(() => app.pool.end());
  return app;
}

/** Times `body`, which gets through `count` of something. */
export async function rate(run: Run, name: string, count: number, body: () => Promise<unknown>): Promise<Figure> {
  const file = join(RESULTS, `${name.replace(/\W+/g, "-")}.cpuprofile`);
  const saveProfile = run.options.cpuProf ? await startProfile(file) : undefined;
  const start = performance.now();
  await body();
  const seconds = (performance.now() - start) / 1000;
  await saveProfile?.();
  return { name, value: count / seconds, unit: "/s" };
}

/** Waits for a background loop to get `progress` to `total`, and then stops it. */
export async function drain(loop: { stop(): Promise<void> }, total: number, progress: () => number): Promise<void> {
  const deadline = Date.now() + 300_000;
  while (progress() < total && Date.now() < deadline) await sleep(5);
  await loop.stop();
  if (progress() !== total) throw new Error(`It did ${progress()} of ${total}.`);
}
