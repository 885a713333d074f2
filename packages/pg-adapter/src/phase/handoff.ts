import type { Connection, Landing } from "../connection/connection.ts";
import type { Statement } from "../connection/statement.ts";
import type { Shard } from "../shards/shard.ts";

export interface Seat {
  readonly connection: Connection;
  /** Set if the opening statements have run on it already. */
  readonly landing?: Landing;
}

/** A Pre-RPC that waits for a connection. */
export interface Rider {
  readonly opening: readonly Statement[];
  /** Ends a ride, with no seat if it failed. False unless the rider takes the connection over. */
  alight(seat: Seat | undefined): boolean;
}

/** A commit that takes longer may be waiting for a lock, so its rider asks the pool again. */
const RIDE_MS = 50;

/**
 * When the pool is busy, a COMMIT carries a waiting Pre-RPC's BEGIN behind it, and the connection passes straight on.
 * The two stay separate transactions, and the second saves a round trip. It keeps its place in the pool's queue too.
 */
export class Handoff {
  readonly #shard: Shard;
  readonly #waiting: Rider[] = [];

  constructor(shard: Shard) {
    this.#shard = shard;
  }

  wait(opening: readonly Statement[]): Promise<Seat> {
    return new Promise((resolve, reject) => {
      let rideEnded = false;
      let settled = false;
      const sit = (seat: Seat): boolean => {
        if (settled) return false;
        settled = true;
        resolve(seat);
        return true;
      };
      const rider: Rider = {
        opening,
        alight: (seat) => {
          rideEnded = true;
          return seat !== undefined && sit(seat);
        },
      };
      const askPool = (isPatient: boolean): void => {
        if (settled) return;
        this.#shard.connect().then(
          (connection) => {
            const keepsRiding = !rideEnded && !this.#remove(rider) && isPatient;
            if (keepsRiding) setTimeout(askPool, RIDE_MS, false);
            if (keepsRiding || !sit({ connection })) connection.release();
          },
          (error: unknown) => {
            this.#remove(rider);
            settled = true;
            reject(error);
          },
        );
      };
      this.#waiting.push(rider);
      askPool(true);
    });
  }

  /** The newest, which has the longest wait for the pool ahead of it. */
  take(): Rider | undefined {
    const { pool } = this.#shard;
    return pool.waitingCount > pool.idleCount ? this.#waiting.pop() : undefined;
  }

  /** False if a commit has taken it. */
  #remove(rider: Rider): boolean {
    const index = this.#waiting.indexOf(rider);
    if (index >= 0) this.#waiting.splice(index, 1);
    return index >= 0;
  }
}
