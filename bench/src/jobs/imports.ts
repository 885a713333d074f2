import { execFileSync } from "node:child_process";
import { median } from "../run.ts";
import { job } from "./job.ts";

const ORPHEUS = ["@orpheus/core", "@orpheus/pg-adapter", "@orpheus/express-middleware"];
const DRIVERS = ["pg", "kysely"];

const CASES: Record<string, [timed: string[], before?: string[]]> = {
  "@orpheus/core": [["@orpheus/core"]],
  "Core, the Postgres store and the Express middleware": [ORPHEUS],
  "The same, once pg and Kysely are loaded": [ORPHEUS, DRIVERS],
  "steadykey and its middleware": [["steadykey", "steadykey/middleware"]],
  DBOS: [["@dbos-inc/dbos-sdk"]],
};

function timeImports(timed: string[], before: string[] = []): number {
  const load = (names: string[]): string => `for (const name of ${JSON.stringify(names)}) await import(name);`;
  const script = `${load(before)} const start = performance.now(); ${load(timed)} console.log("" + (performance.now() - start));`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: import.meta.dirname }));
}

export const imports = job("import", "Import time, in a new process", async ({ options }) => {
  const cases = Object.entries(CASES);
  const rounds = Array.from({ length: Math.ceil(options.rounds) }, () =>
    cases.map(([, names]) => timeImports(...names)),
  );
  return cases.map(([name], index) => ({
    name,
    value: median(rounds.map((times) => times[index] as number)),
    unit: " ms",
  }));
});
