import { mkdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { query } from "@orpheus/test-support/database";
import { startPostgres } from "@orpheus/test-support/postgres";
import { Argument, InvalidArgumentError, program } from "commander";
import { POOL_SIZE } from "./application.ts";
import { toChart } from "./chart.ts";
import { contenders } from "./contenders/index.ts";
import { type Result, summarize, toMarkdown } from "./report.ts";
import { type Options, RESULTS, Run } from "./run.ts";
import { adapters } from "./suites/adapters.ts";
import { targets } from "./suites/targets.ts";
import { wide } from "./suites/wide.ts";

const SUITES = {
  targets: { rows: targets, warmUps: 10, rounds: 21, seconds: 1 },
  wide: { rows: wide, warmUps: 6, rounds: 5, seconds: 0.7 },
  adapters: { rows: adapters, warmUps: 4, rounds: 5, seconds: 1.2 },
};

const list = (text: string): string[] => text.split(",");

function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a positive number.");
}

const flags = program
  .name("pnpm bench")
  .addArgument(new Argument("[suite]").choices(Object.keys(SUITES)).default("targets"))
  .option("--rows <names>", "only these rows", list)
  .option("--skip <names>", "all rows but these", list)
  .option("--contenders <names>", `only these of ${Object.keys(contenders)}`, list)
  .option("--rounds <count>", "timed rounds for each contender", positive)
  .option("--warm-ups <count>", "untimed rounds before them", positive)
  .option("--seconds <seconds>", "the length of a round", positive)
  .option("--scale <factor>", "multiplies every count of stored records and messages", positive, 1)
  .option("--set <name=value...>", "settings for the Postgres that it starts")
  .option("--cpu-prof", "write Orpheus's CPU profiles to bench/results")
  .option("--chart <file>", "where to draw the chart", join(RESULTS, "chart.svg"))
  .option("--json", "print JSON instead of Markdown")
  .addHelpText(
    "after",
    Object.entries(SUITES).reduce(
      (text, [name, { rows }]) => `${text}\nRows of ${name}: ${rows.map((row) => row.name).join(" ")}`,
      "",
    ),
  )
  .parse()
  .opts<Partial<Options> & { rows?: string[]; skip?: string[]; set?: string[]; chart: string; json?: boolean }>();

const suite = program.processedArgs[0] as keyof typeof SUITES;
const { rows, ...defaults } = SUITES[suite];
const options = { ...defaults, ...flags } as Options;
checkNames(
  [...(flags.rows ?? []), ...(flags.skip ?? [])],
  rows.map(({ name }) => name),
);
checkNames(flags.contenders ?? [], Object.keys(contenders));
if (flags.set && process.env.DATABASE_URL) program.error("--set cannot change the server at DATABASE_URL.");

const settings = Object.fromEntries((flags.set ?? []).map((pair) => pair.split("=")));
const server = process.env.DATABASE_URL ? undefined : await startPostgres({ settings });
const run = new Run(server?.url ?? (process.env.DATABASE_URL as string), options);
const results: Result[] = [];
const pages: string[] = [];
mkdirSync(RESULTS, { recursive: true });
try {
  const conditions = await describeConditions();
  print(`${conditions}\n`);
  for (const { name, title, measure } of rows) {
    if (flags.skip?.includes(name) || flags.rows?.includes(name) === false) continue;
    const result = { name, title, ...(await measure(run).finally(() => run.cleanUp())) };
    results.push(result);
    print(toMarkdown(result));
  }
  print(summarize(results));
  const json = JSON.stringify({ conditions, results }, null, 2);
  if (flags.json) console.log(json);
  writeFileSync(join(RESULTS, `${suite}.json`), json);
  writeFileSync(join(RESULTS, `${suite}.md`), pages.join("\n"));
  const chart = suite === "targets" && toChart(results);
  if (chart) writeFileSync(flags.chart, chart);
} finally {
  await server?.close();
}

function print(page: string): void {
  pages.push(page);
  (flags.json ? console.error : console.log)(page);
}

function checkNames(given: string[], known: string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown !== undefined) program.error(`There is no "${unknown}". Choose from: ${known.join(", ")}.`);
}

async function describeConditions(): Promise<string> {
  const show = async (name: string): Promise<unknown> => (await query(run.serverUrl, `show ${name}`))[0]?.[name];
  for (const name of ["fsync", "synchronous_commit"]) {
    if ((await show(name)) === "off")
      program.error(`This server has ${name} off, which would hide the cost of commits.`);
  }
  return [
    `${cpus().length} cores (${cpus()[0]?.model}), Node ${process.versions.node}.`,
    `PostgreSQL ${await show("server_version")}, fsync on, ${flags.set?.join(", ") ?? `shared_buffers=${await show("shared_buffers")}`}.`,
    `Pools of ${POOL_SIZE}. Medians of ${options.rounds} rounds of ${options.seconds} s, after ${options.warmUps} untimed.`,
    ...(options.scale === 1 ? [] : [`Every count of records is ${options.scale} times what its label says.`]),
    ...(options.cpuProf ? ["Orpheus ran under the profiler, which slows it."] : []),
  ].join("\n");
}
