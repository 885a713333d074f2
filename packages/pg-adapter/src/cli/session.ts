import { performance } from "node:perf_hooks";
import { createOrpheus, type Orpheus, OrpheusError } from "@orpheus/core";
import { misconfigured } from "@orpheus/core/adapter";
import type { Command } from "commander";
import type { ShardBy } from "../bucket.ts";
import type { Cluster } from "../shards/cluster.ts";
import { clusterOf, type PostgresStore, postgresStore } from "../store.ts";
import { type Env, encryptionOf, type GlobalOptions, shardsOf } from "./environment.ts";
import { printable } from "./text.ts";

export interface Io {
  readonly env: Env;
  out(line: string): void;
  err(line: string): void;
}

export const EXIT = { ok: 0, failed: 1, usage: 2, notFound: 3, tryAgain: 4 } as const;

/** Often enough to show life, and rarely enough for a log. */
const PROGRESS_MS = 1000;

/** What a command works with. Nothing connects until it is used, and everything printed is safe for a terminal. */
export class Session {
  exitCode: number = EXIT.ok;
  readonly #program: Command;
  readonly #io: Io;
  #store: PostgresStore<unknown> | undefined;
  #progressAt = Number.NEGATIVE_INFINITY;

  constructor(program: Command, io: Io) {
    this.#program = program;
    this.#io = io;
  }

  get shards(): Record<string, string> {
    return shardsOf(this.#options, this.#io.env);
  }

  get schema(): string {
    return this.#options.schema ?? (this.#io.env.ORPHEUS_SCHEMA || "orpheus");
  }

  get cluster(): Cluster {
    return clusterOf(this.store());
  }

  store(shardBy?: ShardBy): PostgresStore<unknown> {
    const { shards, schema } = this;
    if (Object.keys(shards).length === 0) throw misconfigured("Set DATABASE_URL or ORPHEUS_SHARDS, or pass --shard.");
    this.#store ??= postgresStore({ shards, schema, shardBy, timeoutMs: this.#options.timeout });
    return this.#store;
  }

  /** It defines no operation, so it runs no phase. */
  orpheus(): Orpheus {
    return createOrpheus({ store: this.store(), encryption: encryptionOf(this.#io.env) });
  }

  /** The command's one result: the value with `--json`, and else the lines. */
  print(value: unknown, lines: readonly string[]): void {
    for (const line of this.#options.json ? [JSON.stringify(value)] : lines) this.#io.out(printable(line));
  }

  /** For the person, beside the result. */
  note(line: string): void {
    this.#io.err(printable(this.#options.json ? JSON.stringify({ note: line }) : line));
  }

  progress(line: string): void {
    if (performance.now() - this.#progressAt < PROGRESS_MS) return;
    this.#progressAt = performance.now();
    this.note(line);
  }

  /** Reports an error and sets the exit code. The command may go on. */
  fail(error: unknown): void {
    const known = error instanceof OrpheusError ? error : undefined;
    const code = known?.code ?? "error";
    const message = explain(error);
    this.#io.err(printable(this.#options.json ? JSON.stringify({ error: { code, message } }) : `${code}: ${message}`));
    this.exitCode = known?.retryable ? EXIT.tryAgain : code === "not_found" ? EXIT.notFound : EXIT.failed;
  }

  async close(): Promise<void> {
    await this.#store?.close();
  }

  get #options(): GlobalOptions {
    return this.#program.opts();
  }
}

/** Adds the code of the cause, such as ECONNREFUSED or a SQLSTATE. Its text may quote a stored value. */
export function explain(error: unknown): string {
  const { message = String(error), cause } = Object(error) as Partial<Error>;
  const { code } = Object(cause) as { code?: unknown };
  return typeof code === "string" ? `${message} (${code})` : message;
}
