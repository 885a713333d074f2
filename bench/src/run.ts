import { join } from "node:path";
import { query, uniqueName } from "@orpheus/test-support/database";

export const RESULTS = join(import.meta.dirname, "../results");

export interface Options {
  rounds: number;
  /** Untimed rounds, in which V8 optimises each contender's code. */
  warmUps: number;
  seconds: number;
  scale: number;
  contenders?: string[];
  cpuProf?: boolean;
}

/** One line of a table of single figures. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  target?: { atLeast: number } | { atMost: number };
}

export interface Timing {
  name: string;
  contender: string;
  /** Requests a second, round by round. */
  rates: number[];
  perSecond: number;
  p50: number;
  p99: number;
  roundTrips: number;
}

export interface Outcome {
  timings: Timing[];
  figures: Figure[];
}

export interface Row {
  name: string;
  title: string;
  measure(run: Run): Promise<Outcome>;
}

/** What a row is measured with. */
export class Run {
  readonly serverUrl: string;
  readonly options: Options;
  readonly #cleanups: (() => unknown)[] = [];

  constructor(serverUrl: string, options: Options) {
    this.serverUrl = serverUrl;
    this.options = options;
  }

  scaled(count: number): number {
    return Math.max(2, Math.round(count * this.options.scale));
  }

  /** Returns the URL of an empty database. Nothing else on the server is written to. */
  async createDatabase(): Promise<string> {
    const name = uniqueName("orpheus_bench");
    await query(this.serverUrl, `create database ${name} template template0`);
    this.afterRow(() => query(this.serverUrl, `drop database ${name} with (force)`));
    return Object.assign(new URL(this.serverUrl), { pathname: name }).href;
  }

  afterRow(cleanup: () => unknown): void {
    this.#cleanups.push(cleanup);
  }

  async cleanUp(): Promise<void> {
    for (const cleanup of this.#cleanups.splice(0).reverse()) await cleanup();
  }
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] as number) + (sorted[sorted.length >> 1] as number)) / 2;
}
