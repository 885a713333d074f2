import { once } from "node:events";
import { createReadStream, createWriteStream, type WriteStream } from "node:fs";
import { createInterface } from "node:readline";
import { now } from "./payment.ts";

export type Check =
  | "no key is charged twice"
  | "successes are in the ledger"
  | "failures are not in the ledger"
  | "a key's answers agree"
  | "rows match the ledger"
  | "nothing is unfinished"
  | "no unexpected error"
  | "the stated limits hold";

export interface Violation {
  readonly check: Check;
  /** Empty if it is about no one key. */
  readonly key: string;
  readonly problem: string;
}

/** The key under which faults are noted. */
export const FAULT = "*";
/** A fault that struck this long before a key's first request may still have been in force. */
const FAULT_REACH_MS = 2000;
const CHUNK = 2 ** 16;

/** All that happens in a run. It goes to a file, and only the histories of keys with a violation come back. */
export class Journal {
  readonly violations: Violation[] = [];
  readonly #path: string;
  readonly #file: WriteStream;
  readonly #startedAt = now();
  #pending = "";

  constructor(path: string) {
    this.#path = path;
    this.#file = createWriteStream(path);
  }

  note(key: string, text: string, at = now()): void {
    this.#pending += `${at - this.#startedAt}\t${key}\t${text}\n`;
    if (this.#pending.length < CHUNK) return;
    this.#file.write(this.#pending);
    this.#pending = "";
  }

  violate(check: Check, key: string, problem: string): void {
    this.violations.push({ check, key, problem });
  }

  /** Ends the journal. Each history is in order of time, with the faults that struck meanwhile. */
  async histories(keys: readonly string[]): Promise<Map<string, string[]>> {
    await once(this.#file.end(this.#pending), "close");
    this.note = (): void => {};
    const lines = new Map([...keys, FAULT].map((key) => [key, [] as [at: number, text: string][]]));
    if (keys.length > 0) {
      for await (const line of createInterface(createReadStream(this.#path))) {
        const [at, key = "", text = ""] = line.split("\t");
        lines.get(key)?.push([Number(at), text]);
      }
    }
    const historyOf = (key: string): string[] => {
      const own = lines.get(key) ?? [];
      const times = own.filter(([, text]) => !text.startsWith("at the end")).map(([at]) => at);
      const [from, to] = [Math.min(...times) - FAULT_REACH_MS, Math.max(...times)];
      const faults = lines.get(FAULT)?.filter(([at]) => at >= from && at <= to) ?? [];
      return [...own, ...faults].sort(([a], [b]) => a - b).map(([at, text]) => `${(at / 1000).toFixed(3)} s  ${text}`);
    };
    return new Map(keys.map((key) => [key, historyOf(key)]));
  }
}
