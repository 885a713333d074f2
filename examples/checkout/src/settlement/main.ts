import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { Command, Option } from "commander";
import { z } from "zod";
import { DECIMAL_MARKS, type DecimalMark } from "./amount.ts";
import { compare } from "./compare.ts";
import { dayQuery, type Entry, entry } from "./entry.ts";
import { readStatement } from "./statement.ts";

const MAX_MIB = 256;
const EXIT = { agreed: 0, differences: 1, notCompared: 2 };

const command = new Command("settle")
  .description("Compares the provider's CSV for a day with Payment's records.")
  .argument("<file>", "the provider's CSV")
  .requiredOption("--day <day>", "the UTC day that the file covers, such as 2027-01-31")
  .option("--url <url>", "where Payment is served", `http://127.0.0.1:${process.env.PORT || 8080}`)
  .addOption(
    new Option("--decimal <mark>", "the file's decimal mark, if an amount is ambiguous").choices(DECIMAL_MARKS),
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.notCompared))
  .parse();

try {
  const { day, url, decimal } = command.opts<{ day: string; url: string; decimal?: DecimalMark }>();
  if (!dayQuery.safeParse({ day }).success) throw new Error("--day must be a day such as 2027-01-31.");
  // A package manager runs scripts in the project's root, and says here where it was called.
  const path = resolve(process.env.INIT_CWD ?? ".", command.args[0] as string);
  if ((await stat(path)).size > MAX_MIB * 2 ** 20) throw new Error(`The file is over the limit of ${MAX_MIB} MiB.`);
  const statement = readStatement(await readFile(path), decimal);
  const records = await recordsOf(url, day);
  const findings = compare(statement, records);
  for (const { problem, id, detail } of findings) console.log(`${problem}: ${id}: ${detail}`);
  console.log(
    `${day}: the provider has ${statement.length}, Payment has ${records.length}. Differences: ${findings.length}.`,
  );
  process.exitCode = findings.length === 0 ? EXIT.agreed : EXIT.differences;
} catch (error) {
  console.error(`Nothing was compared. ${(error as Error).message}`);
  process.exitCode = EXIT.notCompared;
}

async function recordsOf(url: string, day: string): Promise<Entry[]> {
  const response = await fetch(`${url.replace(/\/$/, "")}/operations/movements?day=${day}`).catch(() => undefined);
  if (response?.ok) return z.array(entry).parse(await response.json());
  throw new Error(
    `Payment ${response ? `answered ${response.status}` : "did not answer"} at ${url}. Start it, or pass --url.`,
  );
}
