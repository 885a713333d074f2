import { performance } from "node:perf_hooks";
import { setImmediate } from "node:timers";
import type { Connection, Landing } from "../connection/connection.ts";
import type { Shard } from "../shards/shard.ts";
import { Convoy } from "./convoy.ts";
import type { Leg } from "./leg.ts";

/** A rider whose turn has not come by then may be behind a lock, and asks the pool for another connection. */
const RIDE_MS = 50;
/** How long a connection passes from rider to rider while the pool's other users wait. */
const SHARED_MS = 20;
/** And while none does. The pool retires a connection only when it gets it back. */
const KEPT_MS = 1000;
/** Each rider waits for the commits before it. */
const MAX_LEGS = 8;

/**
 * The queue of transactions that have yet to begin. When the pool is busy, a COMMIT carries the first statements of the
 * oldest behind it, and the connection passes straight on. They stay separate transactions, and save a round trip.
 */
export class Handoff {
  readonly #shard: Shard;
  /** Oldest first. */
  readonly #queue: Leg[] = [];
  /** How many have ever joined it. */
  #arrivals = 0;
  /** The requests that the pool has yet to answer. Each serves whichever leg is the oldest by then. */
  #asked = 0;
  readonly #landed: [Leg, Landing][] = [];

  constructor(shard: Shard) {
    this.#shard = shard;
  }

  /** Corrects the pool's count of those that wait. */
  get unlisted(): number {
    return this.#queue.length - this.#asked;
  }

  send(leg: Leg): void {
    if (leg.connection !== undefined) this.#depart(leg.connection, leg);
    // A rider that leaves runs twice, and is rolled back once. An unnamed statement may do what no rollback undoes.
    else if (leg.statements.every(({ name }) => name !== undefined)) this.#enqueue(leg);
    else this.#goAlone(leg);
  }

  #enqueue(leg: Leg): void {
    const refusal = this.#shard.refusal(this.unlisted);
    if (refusal === undefined) {
      this.#queue.push(leg);
      this.#arrivals++;
      leg.unlessServedIn(this.#shard.settings.timeoutMs, this.#expire);
      this.#askPool();
    } else leg.refuse(refusal);
  }

  /** All may wait equally long, so it is the oldest whose time is up. */
  readonly #expire = (): void => this.#queue.shift()?.refuse(this.#shard.tooLate());

  /** Enough to fill the pool, and to have as many places in its line as its other users have. */
  #askPool(): void {
    const { options, waitingCount } = this.#shard.pool;
    const wanted = Math.min(this.#queue.length, options.max + Math.max(0, waitingCount - this.#asked));
    while (this.#asked < wanted) this.#askOnce();
  }

  #askOnce(): void {
    this.#asked++;
    const latest = this.#arrivals;
    this.#shard.connect().then(
      (connection) => {
        this.#asked--;
        const oldest = this.#queue.shift();
        this.#askPool();
        this.#seat(connection, oldest);
      },
      (error: unknown) => {
        this.#asked--;
        // A leg that came after the request was made still has time left.
        if (this.#arrivals - this.#queue.length < latest) this.#queue.shift()?.refuse(error);
        this.#askPool();
      },
    );
  }

  readonly #goAlone = (leg: Leg): void => {
    this.#shard.connect().then(
      (connection) => this.#seat(connection, leg),
      (error: unknown) => leg.refuse(error),
    );
  };

  #seat(connection: Connection, leg: Leg | undefined): void {
    if (leg?.serve(connection)) this.#depart(connection, leg);
    else connection.release();
  }

  #depart(connection: Connection, first: Leg): void {
    const legs = [first];
    let { statements } = first;
    while (legs.at(-1)?.commits && legs.length < MAX_LEGS && this.#queue.length > 0 && this.#mayKeep(connection)) {
      const rider = this.#queue.shift() as Leg;
      rider.isRiding = true;
      rider.unlessServedIn(RIDE_MS, this.#goAlone);
      legs.push(rider);
      statements = [...statements, ...rider.statements];
    }
    connection.fly(statements, first.timeoutMs, new Convoy(connection, legs, this.#answer, this.#goAlone));
  }

  #mayKeep(connection: Connection): boolean {
    const { waitingCount, idleCount } = this.#shard.pool;
    if (waitingCount <= idleCount) return false;
    const now = performance.now();
    connection.keptSince ??= now;
    return now - connection.keptSince < (waitingCount > this.#asked ? SHARED_MS : KEPT_MS);
  }

  /** A busy process reads all its sockets before it answers any: the same code then runs several times in a row. */
  readonly #answer = (leg: Leg, landing: Landing): void => {
    if (this.#queue.length === 0) leg.resolve(landing);
    else if (this.#landed.push([leg, landing]) === 1) setImmediate(this.#answerAll);
  };

  readonly #answerAll = (): void => {
    for (const [leg, landing] of this.#landed.splice(0)) leg.resolve(landing);
  };
}
