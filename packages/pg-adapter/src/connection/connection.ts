import { outsidePhase } from "@orpheus/core/adapter";
import type { PoolClient, QueryResult } from "pg";
import { Deadline } from "./deadline.ts";
import { endsSession, isStaleStatement, isStandby, sqlState, translate, unavailable } from "./faults.ts";
import { Flight } from "./flight.ts";
import type { Name, Row, Statement } from "./statement.ts";

export interface Landing {
  /** By statement. */
  readonly rowsOf: readonly (readonly Row[])[];
  /** Of the statement that asked to be parsed. */
  readonly result?: QueryResult | undefined;
}

/** Hears how an exchange with the server ends. */
export interface Listener<T = Landing> {
  land(value: T): void;
  fail(error: unknown): void;
  /** A COMMIT has completed, with more of its flight behind it. Gives the time that this may take. */
  passOn?(landing: Landing): number;
}

/** The statement that a flight failed at. */
export interface Stop {
  readonly isOwn: boolean;
  readonly isTwin: boolean;
}

interface Session {
  /** The statements that the server has, or `undefined` where none may be prepared. */
  prepared: Set<Name> | undefined;
  flights: number;
  readonly deadline: Deadline;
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
  /** When a commit first passed it on, in place of releasing it. */
  keptSince: number | undefined;
  readonly #shard: string;
  /** For what is quick unless the server is in trouble. */
  readonly #timeoutMs: number;
  #released = false;
  readonly #deadline: Deadline;

  readonly #onError = (error: unknown): void => {
    this.broken ??= unavailable(this.#shard, "dropped the connection", error);
    // Its phase may never end, and must not keep a place in the pool.
    this.release();
  };

  constructor(shard: string, client: PoolClient, timeoutMs: number) {
    this.#shard = shard;
    this.#timeoutMs = timeoutMs;
    this.client = client;
    this.#deadline = sessions.get(client)?.deadline ?? new Deadline();
    client.on("error", this.#onError);
  }

  get isNew(): boolean {
    return !sessions.has(this.client);
  }

  /** A pooler makes up the process id that it tells its client. Behind one, a prepared statement would be session state. */
  async greet(): Promise<void> {
    const { rowsOf } = await this.send([{ text: "select pg_backend_pid()", values: [] }]);
    const direct = rowsOf[0]?.[0]?.[0] === String((this.client as { processID?: number }).processID);
    sessions.set(this.client, { prepared: direct ? new Set() : undefined, flights: 0, deadline: this.#deadline });
  }

  send(statements: readonly Statement[], timeoutMs = this.#timeoutMs): Promise<Landing> {
    return new Promise((land, fail) => this.fly(statements, timeoutMs, { land, fail }));
  }

  fly(statements: readonly Statement[], timeoutMs: number, listener: Listener): void {
    this.stop = undefined;
    const session = sessions.get(this.client);
    const prepared = session?.prepared;
    if (session !== undefined && ++session.flights % FLIGHTS_PER_PLAN === 0) prepared?.clear();
    const end = (error: Error | null, result: QueryResult): void => {
      if (error) {
        const isOwn = statements[flight.at]?.name?.isOwn === true;
        this.stop = { isOwn, isTwin: flight.isAtTwin };
        if (session && isOwn && isStaleStatement(sqlState(error))) session.prepared = undefined;
        this.#fail(listener, error);
      } else {
        for (const { name } of statements) if (name !== undefined) prepared?.add(name);
        this.#land(listener, { rowsOf: flight.rowsOf, result });
      }
    };
    const onCommit = (): void => this.#allow(listener.passOn?.({ rowsOf: flight.rowsOf }) ?? timeoutMs, listener);
    const flight: Flight = new Flight(statements, prepared, end, onCommit);
    this.#start(timeoutMs, listener, () => this.client.query(flight as never));
  }

  /** Lends the client for one query in any form that pg takes. */
  lend<T>(query: (client: PoolClient) => Promise<T>, timeoutMs: number): Promise<T> {
    return new Promise((land, fail) => {
      const listener = { land, fail };
      this.#start(timeoutMs, listener, () =>
        query(this.client).then(
          (value) => this.#land(listener, value),
          (error: unknown) => this.#fail(listener, error),
        ),
      );
    });
  }

  #start<T>(timeoutMs: number, listener: Listener<T>, exchange: () => unknown): void {
    try {
      if (this.broken !== undefined) throw this.broken;
      outsidePhase(exchange);
      this.#allow(timeoutMs, listener);
    } catch (error) {
      this.#fail(listener, error);
    }
  }

  /** Past the deadline the connection is dropped, which ends its transaction. */
  #allow<T>(timeoutMs: number, listener: Listener<T>): void {
    this.#deadline.set(timeoutMs, () => {
      this.broken ??= unavailable(this.#shard, "did not answer in time");
      this.release();
      listener.fail(this.broken);
    });
  }

  #land<T>(listener: Listener<T>, value: T): void {
    this.#deadline.clear();
    listener.land(value);
  }

  #fail<T>(listener: Listener<T>, error: unknown): void {
    this.#deadline.clear();
    const code = sqlState(error);
    // A standby's connection is dropped too: the next one may reach a new primary at the same address.
    if (endsSession(code) || isStandby(code)) this.broken ??= translate(this.#shard, error);
    listener.fail(this.broken ?? error);
  }

  /** Ends any transaction, and releases the connection. Never rejects. */
  abandon(): Promise<void> {
    return this.send([ROLLBACK]).then(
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
