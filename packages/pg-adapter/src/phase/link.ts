import type { RecordId, TransactionOptions, Write } from "@orpheus/core/adapter";
import type { PoolClient } from "pg";
import type { Connection, Landing, Stop } from "../connection/connection.ts";
import {
  isConflict,
  isFenced,
  isStaleStatement,
  mayBeOutdated,
  NOT_OWNER,
  sqlState,
  unavailable,
} from "../connection/faults.ts";
import { COMMIT, own, type Statement } from "../connection/statement.ts";
import { isReserved, type Statements } from "../records/statements.ts";
import { toTime } from "../records/write.ts";
import type { Cluster } from "../shards/cluster.ts";
import type { Shard } from "../shards/shard.ts";
import type { Handoff } from "./handoff.ts";
import { Leg } from "./leg.ts";
import type { PreparedWrites } from "./prepared-writes.ts";

export interface Backend {
  readonly cluster: Cluster;
  readonly sql: Statements;
  readonly prepared: PreparedWrites;
  handoffOf(shard: Shard): Handoff;
  /** For a phase that turns out to send nothing. */
  writeAlone(write: Write): Promise<number | undefined>;
}

type Opening = (clusterId: string) => Statement[];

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
  #shard: Shard | undefined;
  /** The latest. */
  #leg: Leg | undefined;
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
    return this.#leg?.connection?.client;
  }

  reserve(follows = true): Promise<boolean> {
    const { cluster, sql } = this.#backend;
    const opening = (clusterId: string): Statement[] => sql.reserve(clusterId, this.#id, this.#idleMs);
    return this.#fly(opening, [], cluster.settings.timeoutMs).then(
      ({ rowsOf }) => isReserved(rowsOf),
      async (error: unknown) => {
        const failure = await this.#note(error, this.#stop);
        if (!follows || sqlState(error) !== NOT_OWNER) throw failure;
        // The bucket has moved, and nothing has run yet.
        this.fault = undefined;
        return this.reserve(false);
      },
    );
  }

  send(statements: Statement[]): Promise<Landing> {
    if (this.fault !== undefined) return Promise.reject(this.fault);
    const opening = (clusterId: string): Statement[] => [
      this.#backend.sql.openPhase(clusterId, this.#id, this.#idleMs),
    ];
    return this.#fly(opening, this.#safely(statements), this.#statementMs).catch(async (error: unknown) => {
      throw await this.#note(error, this.#stop);
    });
  }

  async lend<T>(query: (client: PoolClient) => Promise<T>): Promise<T> {
    if (this.client === undefined || this.fault !== undefined) await this.send([]);
    const connection = this.#leg?.connection as Connection;
    try {
      return await connection.lend(query, this.#statementMs);
    } catch (error) {
      throw await this.#note(error, undefined);
    }
  }

  commit(deferred: readonly Statement[], write: Write): Promise<number | undefined> {
    const { sql } = this.#backend;
    if (this.fault !== undefined) return Promise.reject(this.fault);
    if (this.client === undefined && deferred.length === 0) return this.#backend.writeAlone(write);
    const opening = (clusterId: string): Statement[] => [sql.openPhase(clusterId, this.#id, undefined)];
    return this.#fly(opening, this.#safely([...deferred, sql.closePhase(write), COMMIT]), this.#statementMs).then(
      ({ rowsOf }) => toTime(rowsOf.at(-2)?.[0]),
      (error: unknown) => this.#uncommitted(error),
    );
  }

  /** Resolves if the record had moved on. */
  async #uncommitted(error: unknown): Promise<undefined> {
    // The same transaction, sent behind a commit that was slow, may land or have landed. Only the record can say.
    const wasSentTwice = this.#leg?.isRiding;
    if (!wasSentTwice && !(this.#stop?.isOwn && isFenced(sqlState(error)))) throw await this.#note(error, this.#stop);
    await this.abandon();
    if (wasSentTwice) throw unavailable((this.#shard as Shard).name, "did not confirm a commit", error);
  }

  /** Never throws. */
  async abandon(): Promise<void> {
    const connection = this.#leg?.connection;
    this.#leg = undefined;
    await connection?.abandon();
  }

  get #stop(): Stop | undefined {
    return this.#leg?.connection?.stop;
  }

  /** A prepared write that a migration has outdated needs its phase to run again. */
  #safely(statements: Statement[]): Statement[] {
    if (this.#mayRepeat?.() !== false) return statements;
    return statements.map((statement) => (statement.name?.twin ? { ...statement, name: undefined } : statement));
  }

  /** `opening` is given the cluster's id, and goes first if this begins the transaction. */
  #fly(opening: Opening, statements: Statement[], timeoutMs: number): Promise<Landing> {
    const { cluster, handoffOf } = this.#backend;
    const connection = this.#leg?.connection;
    let flight = statements;
    if (connection === undefined) {
      this.#shard = cluster.knownOwner(this.#id.bucket);
      if (this.#shard === undefined)
        return cluster.owner(this.#id.bucket).then(() => this.#fly(opening, statements, timeoutMs));
      flight = [this.#begin, ...opening(cluster.identity?.cluster as string), ...statements];
    }
    this.#leg = new Leg(flight, timeoutMs, connection);
    handoffOf(this.#shard as Shard).send(this.#leg);
    return this.#leg.landing;
  }

  /** Remembers a failure, and gives the error to throw for it. */
  async #note(error: unknown, stop: Stop | undefined): Promise<unknown> {
    const connection = this.#leg?.connection;
    const code = sqlState(error);
    // The phase swallowed an error, which had already ended the transaction.
    if (code === ABORTED) return this.#lastError ?? error;
    this.isStale = stop?.isTwin ? mayBeOutdated(code) : stop?.isOwn === true && isStaleStatement(code);
    if (this.isStale && stop?.isTwin) this.#backend.prepared.pause();
    if (this.isStale || isConflict(code)) {
      this.fault = error;
    } else if (stop?.isOwn || connection === undefined || connection.broken !== undefined) {
      // Explaining may ask the shard, and there is only ever one connection at a time.
      await this.abandon();
      this.fault = this.#shard === undefined ? error : await this.#backend.cluster.explain(this.#shard, error);
    } else {
      this.#lastError = error;
    }
    return this.fault ?? error;
  }
}
