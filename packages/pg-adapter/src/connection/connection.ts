import { outsidePhase } from "@orpheus/core/adapter";
import type { PoolClient, QueryResult } from "pg";
import { endsSession, isStaleStatement, isStandby, sqlState, translate, unavailable } from "./faults.ts";
import { Flight } from "./flight.ts";
import type { Name, Row, Statement } from "./statement.ts";

export interface Landing {
  /** By statement. */
  readonly rowsOf: readonly (readonly Row[])[];
  /** Of the statement that asked to be parsed. */
  readonly result: QueryResult;
}

/** The statement that a flight failed at. */
export interface Stop {
  /** The rows of each statement before it, all of which completed. */
  readonly rowsOf: Landing["rowsOf"];
  readonly isOwn: boolean;
  readonly isTwin: boolean;
}

interface Session {
  /** The statements that the server has, or `undefined` where none may be prepared. */
  prepared: Set<Name> | undefined;
  flights: number;
}

const ROLLBACK: Statement = { text: "rollback", values: [] };

const sessions = new WeakMap<PoolClient, Session>();

/** Postgres keeps a plan that scans a tiny table until it next analyses it. In a burst, the table is not tiny for long. */
const FLIGHTS_PER_PLAN = 5000;

/** A checked-out client with a deadline on everything. It throws the server's own errors, or an outage. */
export class Connection {
  readonly client: PoolClient;
  /** The outage that ended this connection. */
  broken: Error | undefined;
  /** Set if the last flight was stopped by an error. */
  stop: Stop | undefined;
  readonly #shard: string;
  #released = false;

  readonly #onError = (error: unknown): void => {
    this.broken ??= unavailable(this.#shard, "dropped the connection", error);
    // Its phase may never end, and must not keep a place in the pool.
    this.release();
  };

  constructor(shard: string, client: PoolClient) {
    this.#shard = shard;
    this.client = client;
    client.on("error", this.#onError);
  }

  get isNew(): boolean {
    return !sessions.has(this.client);
  }

  /** A pooler makes up the process id that it tells its client. Behind one, a prepared statement would be session state. */
  async greet(timeoutMs: number): Promise<void> {
    const { rowsOf } = await this.send([{ text: "select pg_backend_pid()", values: [] }], timeoutMs);
    const direct = rowsOf[0]?.[0]?.[0] === String((this.client as { processID?: number }).processID);
    sessions.set(this.client, { prepared: direct ? new Set() : undefined, flights: 0 });
  }

  send(statements: readonly Statement[], timeoutMs: number): Promise<Landing> {
    this.stop = undefined;
    const session = sessions.get(this.client);
    const prepared = session?.prepared;
    if (session !== undefined && ++session.flights % FLIGHTS_PER_PLAN === 0) prepared?.clear();
    return this.within(timeoutMs, (resolve, reject) => {
      const flight: Flight = new Flight(statements, prepared, (error, result) => {
        if (error) {
          const isOwn = statements[flight.at]?.name?.isOwn === true;
          this.stop = { rowsOf: flight.rowsOf.slice(0, flight.at), isOwn, isTwin: flight.isAtTwin };
          if (session && isOwn && isStaleStatement(sqlState(error))) session.prepared = undefined;
          return reject(error);
        }
        for (const { name } of statements) if (name !== undefined) prepared?.add(name);
        resolve({ rowsOf: flight.rowsOf, result });
      });
      this.client.query(flight as never);
    });
  }

  /** Runs one exchange with the server. Past the deadline the connection is dropped, which ends its transaction. */
  within<T>(
    timeoutMs: number,
    exchange: (resolve: (value: T) => void, reject: (error: unknown) => void) => void,
  ): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.broken !== undefined) return reject(this.broken);
      const timer = setTimeout(() => {
        this.broken ??= unavailable(this.#shard, "did not answer in time");
        this.release();
        reject(this.broken);
      }, timeoutMs);
      const succeed = (value: T): void => {
        clearTimeout(timer);
        resolve(value);
      };
      const fail = (error: unknown): void => {
        clearTimeout(timer);
        const code = sqlState(error);
        // A standby's connection is dropped too: the next one may reach a new primary at the same address.
        if (endsSession(code) || isStandby(code)) this.broken ??= translate(this.#shard, error);
        reject(this.broken ?? error);
      };
      try {
        outsidePhase(() => exchange(succeed, fail));
      } catch (error) {
        fail(error);
      }
    });
  }

  /** Ends any transaction, and releases the connection. Never rejects. */
  abandon(timeoutMs: number): Promise<void> {
    return this.send([ROLLBACK], timeoutMs).then(
      () => this.release(),
      () => this.release(true),
    );
  }

  /** With `discard`, or if broken, the client is closed instead of reused. */
  release(discard = false): void {
    if (this.#released) return;
    this.#released = true;
    this.client.off("error", this.#onError);
    const dropped = discard || this.broken !== undefined;
    outsidePhase(() => this.client.release(dropped));
    // A polite goodbye to a server that hangs would keep the pool waiting.
    if (dropped) (this.client as unknown as import("pg").Client).connection.stream.destroy();
  }
}
