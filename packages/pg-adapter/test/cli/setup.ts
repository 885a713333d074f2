import { databaseUrl } from "@orpheus/test-support/database";
import { runCli } from "../../src/cli/program.ts";

export const WHO = ["--by", "dana", "--why", "ticket 42"];

/** The command in this process, with nothing but the given environment. */
export function cliFor(schema: string | undefined, env: Record<string, string | undefined> = {}) {
  return async (...args: string[]) => {
    const out: string[] = [];
    const err: string[] = [];
    const code = await runCli(args, {
      env: { DATABASE_URL: databaseUrl(), ORPHEUS_SCHEMA: schema, ...env },
      out: (line) => out.push(line),
      err: (line) => err.push(line),
    });
    const json = args.includes("--json") && out.length > 0 ? JSON.parse(out.join("\n")) : undefined;
    return { code, out: out.join("\n"), err: err.join("\n"), json };
  };
}
