import { randomInt } from "node:crypto";
import { Command, InvalidArgumentError, Option } from "commander";
import { MUTANTS, type MutantName } from "./mutants.ts";
import { format, listed, progressLine, type Report, type Totals } from "./report.ts";
import { type RoundOptions, round } from "./round.ts";

const ROUND: Totals = { seconds: 30, requests: 0, keys: 0, faults: 0, each: 1, doubts: 1 };
const FULL: Totals = { seconds: 0, requests: 1_000_000, keys: 250_000, faults: 1000, each: 20, doubts: 1000 };

function atLeast(min: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${min} or more.`);
  };
}

const { full, json, canFail, seed, servers, workers, concurrency, maxSeconds, without, ...given } = new Command("chaos")
  .description("Runs payments under faults until every goal is met, and checks them against the provider's ledger.")
  .option("--seed <text>", "picks the payments and the faults", String(randomInt(1e9)))
  .option("--full", "the goals of the published run")
  .option("--seconds <n>", `goal: seconds of load (default: ${ROUND.seconds})`, atLeast(0))
  .option("--requests <n>", "goal: requests", atLeast(0))
  .option("--keys <n>", "goal: keys", atLeast(0))
  .option("--faults <n>", "goal: process and database faults", atLeast(0))
  .option("--each <n>", `goal: strikes in flight by each kind of fault (default: ${ROUND.each})`, atLeast(0))
  .option("--doubts <n>", `goal: records through doubt (default: ${ROUND.doubts})`, atLeast(0))
  .option("--max-seconds <n>", "ends the load, and fails, if a goal is still unmet", atLeast(1), 3600)
  .option("--servers <n>", "server processes", atLeast(2), 3)
  .option("--workers <n>", "worker processes", atLeast(1), 2)
  .option("--concurrency <n>", "requests in flight below which a server gets new keys", atLeast(1), 40)
  .addOption(new Option("--without <mechanism>", "removes a mechanism from the product").choices(Object.keys(MUTANTS)))
  .addOption(new Option("--can-fail", "removes each in turn, and requires violations").conflicts(["without", "full"]))
  .option("--json", "prints the report as JSON")
  .parse()
  .opts<Omit<RoundOptions, "goals"> & Partial<Totals> & { full?: true; json?: true; canFail?: true }>();

const goals = { ...(full ? FULL : ROUND), ...given };
const options: RoundOptions = { seed, servers, workers, concurrency, maxSeconds, without, goals };

async function prove(): Promise<boolean> {
  const report = await round(options);
  console.log(json ? JSON.stringify(report, null, 2) : format(report));
  return report.violations.count === 0 && report.unmet.length === 0;
}

async function catchMutants(): Promise<boolean> {
  const reports: (Report & { caught: boolean })[] = [];
  for (const without of Object.keys(MUTANTS) as MutantName[]) {
    const report = await round({ ...options, without });
    const { count, byCheck } = report.violations;
    const caught = MUTANTS[without].caughtBy in byCheck;
    reports.push({ ...report, caught });
    if (json) continue;
    console.log(`Without ${without}: ${caught ? "caught" : `NOT CAUGHT by "${MUTANTS[without].caughtBy}"`}`);
    console.log(`  ${progressLine(report.totals, count)}\n  ${listed(byCheck)}`);
  }
  if (json) console.log(JSON.stringify(reports, null, 2));
  return reports.every(({ caught }) => caught);
}

// Exiting kills the children, and each folder's janitor then stops its server and removes it.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(130));
console.error(`Seed ${seed}`);
const passed = await (canFail ? catchMutants() : prove());
// Clients that were given up on may still have timers.
process.stdout.write("", () => process.exit(passed ? 0 : 1));
