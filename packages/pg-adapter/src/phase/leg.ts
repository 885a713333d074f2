import type { Connection, Landing } from "../connection/connection.ts";
import { COMMIT, type Statement } from "../connection/statement.ts";

/** One transaction's part of a flight. */
export class Leg {
  readonly statements: readonly Statement[];
  readonly timeoutMs: number;
  /** What its transaction holds, also after a failure. A commit that lands gives it up. */
  connection: Connection | undefined;
  /** Whether it was sent behind another's commit, and may run there with nobody to take the answer. */
  isRiding = false;
  readonly landing: Promise<Landing>;
  resolve!: (landing: Landing) => void;
  reject!: (error: unknown) => void;
  #isServed = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(statements: readonly Statement[], timeoutMs: number, connection: Connection | undefined) {
    this.statements = statements;
    this.timeoutMs = timeoutMs;
    this.connection = connection;
    this.landing = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
  }

  get commits(): boolean {
    return this.statements.at(-1) === COMMIT;
  }

  /** Replaces any earlier limit. */
  unlessServedIn(ms: number, action: (leg: Leg) => void): void {
    clearTimeout(this.#timer);
    if (!this.#isServed) this.#timer = setTimeout(action, ms, this);
  }

  /** Ends its wait. False if that had ended already. */
  serve(connection: Connection | undefined): boolean {
    if (this.#isServed) return false;
    this.#isServed = true;
    this.connection = connection;
    clearTimeout(this.#timer);
    return true;
  }

  refuse(error: unknown): void {
    if (this.serve(undefined)) this.reject(error);
  }
}
