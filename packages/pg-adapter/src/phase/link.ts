import type { RecordId, TransactionOptions, Write } from "@orpheus/core/adapter";
import type { PoolClient } from "pg";
import type { Landing, Stop } from "../connection/connection.ts";
import { isConflict, isFenced, isStaleStatement, mayBeOutdated, NOT_OWNER, sqlState } from "../connection/faults.ts";
import { own, type Statement } from "../connection/statement.ts";
import { isReserved, type Statements } from "../records/statements.ts";
import { toTime } from "../records/write.ts";
import type { Cluster } from "../shards/cluster.ts";
import type { Shard } from "../shards/shard.ts";
import type { Handoff, Seat } from "./handoff.ts";
import type { PreparedWrites } from "./prepared-writes.ts";

export interface Backend {
  readonly cluster: Cluster;
  readonly sql: Statements;
  readonly prepared: PreparedWrites;
  handoffOf(shard: Shard): Handoff;
  /** For a phase that turns out to send nothing. */
  writeAlone(write: Write): Promise<number | undefined>;
}

interface Held extends Seat {
  readonly shard: Shard;
}

const BEGIN = {
  default: own("begin")(),
  "read committed": own("begin isolation level read committed")(),
  "repeatable read": own("begin isolation level repeatable read")(),
  serializable: own("begin isolation level serializable")(),
};

const ABORTED = "25P02";

/** One transaction on the wire. BEGIN travels with its first statement, and COMMIT with the write to the record. */
export class Link {
  /** What doomed the transaction, whatever the phase made of it. */
  fault: unknown;
  /** Whether that was a prepared statement, which the next try will do without. */
  isStale = false;
  readonly #backend: Backend;
  readonly #id: RecordId;
  readonly #begin: Statement;
  /** The longest pause between statements. A statement gets longer, to outlast a frozen rival's lock. */
  readonly #idleMs: number;
  readonly #statementMs: number;
  readonly #mayRepeat: (() => boolean) | undefined;
  #held: Held | undefined;
  /** The last error of an application's statement, which a savepoint may have undone. */
  #lastError: unknown;

  constructor(backend: Backend, id: RecordId, { timeoutMs, isolation, mayRepeat }: TransactionOptions) {
    const storeMs = backend.cluster.settings.timeoutMs;
    this.#backend = backend;
    this.#id = id;
    this.#mayRepeat = mayRepeat;
    this.#begin = BEGIN[isolation ?? "default"];
    this.#idleMs = Math.max(timeoutMs, storeMs);
    this.#statementMs = Math.min(this.#idleMs + storeMs, 2 ** 31 - 1);
  }

  /** Once the transaction has begun, and until it has ended. */
  get client(): PoolClient | undefined {
    return this.#held?.connection.client;
  }

  async reserve(follows = true): Promise<boolean> {
    const { cluster, sql, handoffOf } = this.#backend;
    let opening: Statement[] = [];
    const { connection, landing } = await this.#connect((shard) => {
      opening = [this.#begin, ...sql.reserve(this.#clusterId, this.#id, this.#idleMs)];
      return handoffOf(shard).wait(opening);
    });
    try {
      return isReserved((landing ?? (await connection.send(opening, cluster.settings.timeoutMs))).rowsOf);
    } catch (error) {
      const failure = await this.#note(error, connection.stop);
      if (!follows || sqlState(error) !== NOT_OWNER) throw failure;
      // The bucket has moved, and nothing has run yet.
      this.fault = undefined;
      return this.reserve(false);
    }
  }

  async send(statements: Statement[]): Promise<Landing> {
    if (this.fault !== undefined) throw this.fault;
    const { connection } = this.#held ?? (await this.#open(statements, this.#idleMs));
    try {
      return await connection.send(this.#safely(statements), this.#statementMs);
    } catch (error) {
      throw await this.#note(error, connection.stop);
    }
  }

  /** Lends the client for one query in any form that pg takes. */
  async lend<T>(query: (client: PoolClient) => Promise<T>): Promise<T> {
    if (this.#held === undefined || this.fault !== undefined) await this.send([]);
    const { connection } = this.#held as Held;
    try {
      return await connection.within<T>(this.#statementMs, (resolve, reject) => {
        query(connection.client).then(resolve, reject);
      });
    } catch (error) {
      throw await this.#note(error, undefined);
    }
  }

  async commit(deferred: readonly Statement[], write: Write): Promise<number | undefined> {
    const { sql, handoffOf } = this.#backend;
    if (this.fault !== undefined) throw this.fault;
    if (this.#held === undefined && deferred.length === 0) return this.#backend.writeAlone(write);
    const flight = [...deferred, sql.closePhase(write)];
    const { shard, connection } = this.#held ?? (await this.#open(flight, undefined));
    // A Pre-RPC carries no other, or new requests could keep a connection from those that are finishing.
    const carries = write.kind === "update";
    try {
      const rowsOf = await handoffOf(shard).commit(connection, this.#safely(flight), this.#statementMs, carries);
      this.#held = undefined;
      return toTime(rowsOf[flight.length - 1]?.[0]);
    } catch (error) {
      if (!connection.stop?.isOwn || !isFenced(sqlState(error))) throw await this.#note(error, connection.stop);
      await this.abandon();
      return undefined;
    }
  }

  /** Never throws. */
  async abandon(): Promise<void> {
    const connection = this.#held?.connection;
    this.#held = undefined;
    await connection?.abandon(this.#backend.cluster.settings.timeoutMs);
  }

  /** A prepared write that a migration has outdated needs its phase to run again. */
  #safely(statements: Statement[]): Statement[] {
    if (this.#mayRepeat?.() !== false) return statements;
    return statements.map((statement) => (statement.name?.twin ? { ...statement, name: undefined } : statement));
  }

  get #clusterId(): string {
    return this.#backend.cluster.identity?.cluster as string;
  }

  /** Takes a connection, and puts what begins the transaction at the head of its first flight. */
  #open(flight: Statement[], idleMs: number | undefined): Promise<Held> {
    return this.#connect((shard) => {
      flight.unshift(this.#begin, this.#backend.sql.openPhase(this.#clusterId, this.#id, idleMs));
      return shard.connect().then((connection) => ({ connection }));
    });
  }

  async #connect(seatOn: (shard: Shard) => Promise<Seat>): Promise<Held> {
    const { cluster } = this.#backend;
    let shard: Shard | undefined;
    try {
      shard = cluster.knownOwner(this.#id.bucket) ?? (await cluster.owner(this.#id.bucket));
      const { connection, landing } = await seatOn(shard);
      this.#held = { shard, connection, landing };
      return this.#held;
    } catch (error) {
      this.fault = shard === undefined ? error : await cluster.explain(shard, error);
      throw this.fault;
    }
  }

  /** Remembers a failure, and gives the error to throw for it. */
  async #note(error: unknown, stop: Stop | undefined): Promise<unknown> {
    const { shard, connection } = this.#held as Held;
    const code = sqlState(error);
    // The phase swallowed an error, which had already ended the transaction.
    if (code === ABORTED) return this.#lastError ?? error;
    this.isStale = stop?.isTwin ? mayBeOutdated(code) : stop?.isOwn === true && isStaleStatement(code);
    if (this.isStale && stop?.isTwin) this.#backend.prepared.pause();
    if (this.isStale || isConflict(code)) {
      this.fault = error;
    } else if (stop?.isOwn || connection.broken !== undefined) {
      // Explaining may ask the shard, and there is only ever one connection at a time.
      await this.abandon();
      this.fault = await this.#backend.cluster.explain(shard, error);
    } else {
      this.#lastError = error;
    }
    return this.fault ?? error;
  }
}
