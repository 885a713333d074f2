import type { EncryptionOptions } from "@orpheus/core";
import { misconfigured } from "@orpheus/core/adapter";
import { type Command, Option } from "commander";
import { parseDuration } from "./arguments.ts";

export type Env = Readonly<Record<string, string | undefined>>;

export interface GlobalOptions {
  readonly json?: boolean;
  readonly shard?: readonly string[];
  readonly schema?: string;
  readonly timeout: number;
}

const HELP = `
Environment:
  DATABASE_URL             the database, when there is one
  ORPHEUS_SHARDS           name=url for each shard, separated by spaces
  ORPHEUS_SCHEMA           as --schema
  ORPHEUS_ENCRYPTION_KEYS  id=base64 for each key, separated by spaces, the current one first`;

export function addConnectionOptions(program: Command): void {
  program
    .option("--shard <name=url>", "a shard; repeat it for each", (pair, pairs: string[] = []) => [...pairs, pair])
    .option("--schema <name>", "where the library's tables live (default: orpheus)")
    .addOption(
      new Option("--timeout <duration>", "the wait for a connection or a query")
        .argParser(parseDuration)
        .default(30_000, "30s"),
    )
    .addHelpText("after", HELP);
}

/** Empty if no database is named. */
export function shardsOf({ shard }: GlobalOptions, env: Env): Record<string, string> {
  const pairs = shard ?? words(env.ORPHEUS_SHARDS);
  if (pairs.length > 0) return toMap(pairs, "shard", "name=url");
  return env.DATABASE_URL ? { main: env.DATABASE_URL } : {};
}

export function encryptionOf(env: Env): EncryptionOptions | undefined {
  const pairs = words(env.ORPHEUS_ENCRYPTION_KEYS);
  const current = pairs[0]?.split("=")[0];
  return current === undefined ? undefined : { keys: toMap(pairs, "encryption key", "id=base64"), current };
}

function words(text = ""): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The errors quote no part of a pair: one that lacks its name starts with a secret. */
function toMap(pairs: readonly string[], what: string, form: string): Record<string, string> {
  const entries = pairs.map((pair) => {
    const [, name, value] = /^([^=:@]+)=(.+)$/.exec(pair) ?? [];
    if (name === undefined) throw misconfigured(`Write each ${what} as ${form}.`);
    return [name, value];
  });
  const map = Object.fromEntries(entries);
  if (Object.keys(map).length < entries.length) throw misconfigured(`Each ${what} needs a name of its own.`);
  return map;
}
