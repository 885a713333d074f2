import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "@orpheus/test-support/signal";
import { audit } from "./audit.ts";
import { injectFaults } from "./faults.ts";
import { exerciseLimits } from "./limits.ts";
import { Load } from "./load.ts";
import { MUTANTS, type MutantName } from "./mutants.ts";
import { LATE_MS, now } from "./payment.ts";
import { progressLine, type Report, showViolations, type Totals } from "./report.ts";
import { Rig } from "./rig.ts";

export interface RoundOptions {
  readonly seed: string;
  readonly servers: number;
  readonly workers: number;
  readonly concurrency: number;
  /** The load goes on until it has reached every one of these, or `maxSeconds`. */
  readonly goals: Totals;
  readonly maxSeconds: number;
  readonly without?: MutantName;
}

const PROGRESS_MS = 10_000;
/** A worker leaves a record for a minute at most, so one that is unfinished after this long is stuck. */
const DRAIN_MS = 90_000;

/** Load and faults, a calm in which everything must finish, the audit, and then the stated limits. */
export async function round(options: RoundOptions): Promise<Report> {
  const { seed, without, goals } = options;
  const rig = new Rig(options);
  const load = new Load(rig);
  try {
    await rig.start(without === undefined ? [] : MUTANTS[without].edits);
    const seconds = await storm(rig, load, options);
    await drain(rig, load, without === undefined ? DRAIN_MS : DRAIN_MS / 6);
    const totals = totalsOf(rig, seconds);
    const { faults, answers, bucketsMoved } = structuredClone({ ...rig.tally });
    const endings = await audit(rig, load.clients);
    const limits = without === undefined ? await exerciseLimits(rig) : {};
    const unmet = unmetGoals(totals, goals);
    const violations = await showViolations(rig.journal);
    return { seed, without, totals, unmet, answers, endings, faults, bucketsMoved, limits, violations };
  } finally {
    load.giveUp();
    await rig.close();
  }
}

function totalsOf({ tally }: Rig, seconds: number): Totals {
  const { requests, keys, hardFaults, rarest, doubted } = tally;
  return { seconds, requests, keys, faults: hardFaults, each: rarest, doubts: doubted.size };
}

function unmetGoals(totals: Totals, goals: Totals): (keyof Totals)[] {
  return (Object.keys(totals) as (keyof Totals)[]).filter((name) => totals[name] < goals[name]);
}

/** Returns how many seconds it lasted. */
async function storm(rig: Rig, load: Load, { goals, maxSeconds, concurrency }: RoundOptions): Promise<number> {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const startedAt = now();
  const totals = (): Totals => totalsOf(rig, Math.floor((now() - startedAt) / 1000));
  const progress = setInterval(() => console.error(progressLine(totals(), rig.journal.violations.length)), PROGRESS_MS);
  const running = Promise.all([load.run(concurrency, stopping.signal), injectFaults(rig, load, stopping.signal)]);
  try {
    while (unmetGoals(totals(), goals).length > 0 && totals().seconds < maxSeconds) {
      await Promise.race([sleep(250), running]);
    }
  } finally {
    stopping.abort();
    clearInterval(progress);
  }
  const { seconds } = totals();
  await running;
  return seconds;
}

/** Waits for the clients and the workers. Whatever they leave unfinished is for the audit to find. */
async function drain(rig: Rig, load: Load, timeoutMs: number): Promise<void> {
  rig.provider.send({ do: "behave" });
  // A late effect, and the late result that it brings, may still be on their way.
  await sleep(2 * LATE_MS[1]);
  const unfinished = "select from orpheus.records where state < 'held' limit 1";
  const isCalm = async (): Promise<boolean> =>
    load.open === 0 && (await Promise.all(rig.shards.map((shard) => shard.query(unfinished)))).flat().length === 0;
  await until(isCalm, { timeoutMs, everyMs: 250 }).catch(() => {});
  load.giveUp();
}
