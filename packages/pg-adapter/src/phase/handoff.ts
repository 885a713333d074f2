import type { Connection, Landing } from "../connection/connection.ts";
import { nameOf, type Statement } from "../connection/statement.ts";
import type { Shard } from "../shards/shard.ts";

export interface Seat {
  readonly connection: Connection;
  /** Set if the opening statements have run on it already. */
  readonly landing?: Landing;
}

type Rows = Landing["rowsOf"];

/** A Pre-RPC that waits for a connection. */
interface Rider {
  readonly opening: readonly Statement[];
  /** Ends a ride, with no seat if it failed. False unless the rider takes the connection over. */
  alight(seat: Seat | undefined): boolean;
}

/** A deferred constraint's failure is the application's. */
const COMMIT: Statement = { text: "commit", values: [], name: nameOf("commit", false), parsed: false };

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

  /** Sends a transaction's last statements and COMMIT. Unless it fails, the caller no longer has the connection. */
  async commit(connection: Connection, last: Statement[], timeoutMs: number, carries: boolean): Promise<Rows> {
    const { pool, settings } = this.#shard;
    // The newest has the longest wait for the pool ahead of it.
    const rider = carries && pool.waitingCount > pool.idleCount ? this.#waiting.pop() : undefined;
    try {
      const landing = await connection.send(last.concat(COMMIT, rider?.opening ?? []), timeoutMs);
      if (rider === undefined) connection.release();
      else if (!rider.alight({ connection, landing })) void connection.abandon(settings.timeoutMs);
      return landing.rowsOf;
    } catch (error) {
      rider?.alight(undefined);
      const rowsOf = connection.stop?.rowsOf ?? [];
      if (rowsOf.length <= last.length) throw error;
      // The server had confirmed the COMMIT.
      void connection.abandon(settings.timeoutMs);
      return rowsOf;
    }
  }

  /** False if a commit has taken it. */
  #remove(rider: Rider): boolean {
    const index = this.#waiting.indexOf(rider);
    if (index >= 0) this.#waiting.splice(index, 1);
    return index >= 0;
  }
}
