import { FAULT, type Journal } from "./journal.ts";

/** These count towards the total of process and database faults. */
export const HARD_FAULTS = [
  "server SIGKILL",
  "server SIGSTOP",
  "worker SIGKILL",
  "worker SIGSTOP",
  "Postgres crash",
  "Postgres failover",
  "cut before COMMIT",
  "cut during COMMIT",
  "cut after COMMIT",
] as const;

const OTHER_FAULTS = [
  "rebalance",
  "rebalance SIGKILL",
  "clock skew",
  "duplicate storm",
  "provider: request lost",
  "provider: answer lost",
  "provider: answer late",
  "provider: effect late",
  "provider: 5xx, no effect",
  "provider: 5xx after the effect",
  "provider: 5xx before the effect",
  "provider: 429",
] as const;

export type Fault = (typeof HARD_FAULTS)[number] | (typeof OTHER_FAULTS)[number];

export type FaultCounts = Record<Fault, { struck: number; inFlight: number }>;

/** What a run has done so far. */
export class Tally {
  readonly faults = Object.fromEntries(
    [...HARD_FAULTS, ...OTHER_FAULTS].map((fault) => [fault, { struck: 0, inFlight: 0 }]),
  ) as FaultCounts;
  /** Requests that reached a server, by what came of them. */
  readonly answers: Record<string, number> = {};
  /** A saga's step is a record of its own. */
  readonly doubted = new Set<string>();
  requests = 0;
  keys = 0;
  bucketsMoved = 0;
  readonly #journal: Journal;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  get hardFaults(): number {
    return HARD_FAULTS.reduce((sum, fault) => sum + this.faults[fault].struck, 0);
  }

  /** How often the rarest kind of fault has struck with requests in flight. */
  get rarest(): number {
    return Math.min(...Object.values(this.faults).map(({ inFlight }) => inFlight));
  }

  request(answer: string): void {
    this.requests++;
    this.answers[answer] = (this.answers[answer] ?? 0) + 1;
  }

  fault(fault: Fault, target: string, requestsInFlight: number, key = FAULT): void {
    this.faults[fault].struck++;
    if (requestsInFlight > 0) this.faults[fault].inFlight++;
    this.#journal.note(key, `FAULT ${fault} (${target})`);
  }
}
