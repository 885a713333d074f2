import type { Connection, Landing, Listener } from "../connection/connection.ts";
import { sqlState } from "../connection/faults.ts";
import type { Leg } from "./leg.ts";

/** The legs of one flight. All but the last commit, and each commit passes the connection to the leg behind it. */
export class Convoy implements Listener {
  readonly #connection: Connection;
  /** The first is the one that the server is running. */
  readonly #legs: Leg[];
  readonly #answer: (leg: Leg, landing: Landing) => void;
  readonly #resend: (leg: Leg) => void;
  /** The index of its first statement. */
  #start = 0;
  /** Whether it is a rider that has left for another connection. */
  #hasLeft = false;

  constructor(
    connection: Connection,
    legs: Leg[],
    answer: (leg: Leg, landing: Landing) => void,
    resend: (leg: Leg) => void,
  ) {
    this.#connection = connection;
    this.#legs = legs;
    this.#answer = answer;
    this.#resend = resend;
  }

  passOn(landing: Landing): number {
    this.#finish(landing);
    const next = this.#legs[0] as Leg;
    this.#hasLeft = !next.serve(this.#connection);
    next.isRiding = this.#hasLeft;
    return next.timeoutMs;
  }

  land(landing: Landing): void {
    if (this.#finish(landing).commits) this.#connection.release();
    else if (this.#hasLeft) void this.#connection.abandon();
  }

  fail(error: unknown): void {
    const [failed, ...skipped] = this.#legs;
    for (const rider of skipped) {
      // The server skips all that follows an error. After an outage, nobody knows what it ran.
      rider.isRiding = sqlState(error) === undefined;
      rider.unlessServedIn(0, this.#resend);
    }
    if (this.#hasLeft) void this.#connection.abandon();
    else failed?.reject(error);
  }

  #finish({ rowsOf, result }: Landing): Leg {
    const leg = this.#legs.shift() as Leg;
    const start = this.#start;
    this.#start += leg.statements.length;
    if (this.#hasLeft) return leg;
    if (leg.commits) leg.connection = undefined;
    this.#answer(leg, { rowsOf: rowsOf.slice(start, this.#start), result });
    return leg;
  }
}
