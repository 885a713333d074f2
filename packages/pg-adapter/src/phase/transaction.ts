import { OrpheusError } from "@orpheus/core";
import { databaseViolation, type RecordId, type TransactionOptions, type Write } from "@orpheus/core/adapter";
import type { Connection, Landing } from "../connection/connection.ts";
import { FENCED, isConflict, isStaleStatement, mayBeOutdated, NOT_OWNER, sqlState } from "../connection/faults.ts";
import { nameOf, own, type Statement } from "../connection/statement.ts";
import { isReserved, type Statements } from "../records/statements.ts";
import { toLanding } from "../records/write.ts";
import type { Cluster } from "../shards/cluster.ts";
import type { Shard } from "../shards/shard.ts";
import type { PreparedWrites } from "./prepared-writes.ts";

export interface Backend {
  readonly cluster: Cluster;
  readonly sql: Statements;
  readonly writes: PreparedWrites;
  /** For a phase that turns out to send nothing. */
  write(write: Write): Promise<number | undefined>;
}

const BEGIN = {
  default: own("begin")(),
  "read committed": own("begin isolation level read committed")(),
  "repeatable read": own("begin isolation level repeatable read")(),
  serializable: own("begin isolation level serializable")(),
};
/** A deferred constraint's failure is the application's. */
const COMMIT: Statement = { text: "commit", values: [], name: nameOf("commit", false), parsed: false };
const ROLLBACK: Statement = { text: "rollback", values: [] };

const ABORTED = "25P02";

/** A phase's transaction. BEGIN travels with its first statement, and COMMIT with the write to the record. */
export class PhaseTransaction {
  readonly id: RecordId;
  readonly #backend: Backend;
  readonly #begin: Statement;
  /** The longest pause between statements. A statement gets longer, to outlast a frozen rival's lock. */
  readonly #idleMs: number;
  readonly #deferred: Statement[] = [];
  #link: { readonly shard: Shard; readonly connection: Connection } | undefined;
  /** Statements run one at a time, even those that the phase did not await. */
  #queue: Promise<unknown> | undefined;
  #ended = false;
  /** What doomed the transaction, whatever the phase made of it. */
  #fault: unknown;
  /** Whether that was a prepared statement, which the next try will do without. */
  #isStale = false;
  /** The last error of an application's statement, which a savepoint may have undone. */
  #lastError: unknown;

  constructor(backend: Backend, id: RecordId, { timeoutMs, isolation }: TransactionOptions) {
    this.id = id;
    this.#backend = backend;
    this.#begin = BEGIN[isolation ?? "default"];
    this.#idleMs = Math.max(timeoutMs, backend.cluster.settings.timeoutMs);
  }

  async reserve(): Promise<boolean> {
    const send = (): Promise<Landing> => this.#send([], this.#backend.cluster.settings.timeoutMs, true);
    const { rowsOf } = await send().catch(async (error: unknown) => {
      if (sqlState((error as Error).cause) !== NOT_OWNER) throw error;
      // The bucket has moved, and nothing has run yet.
      await this.#abandon();
      this.#fault = undefined;
      return send();
    });
    return isReserved(rowsOf);
  }

  query(statement: Statement): Promise<Landing> {
    return this.#inTurn(() => this.#send([statement], this.#statementMs));
  }

  /** Lends the client for one query in any form that pg takes. */
  lend<T>(query: (client: Connection["client"]) => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      if (this.#link === undefined || this.#fault !== undefined) await this.#send([], this.#statementMs);
      const { connection } = this.#link as { connection: Connection };
      try {
        return await connection.within<T>(this.#statementMs, (resolve, reject) => {
          query(connection.client).then(resolve, reject);
        });
      } catch (error) {
        throw await this.#note(error, "other");
      }
    });
  }

  defer(statement: Statement): void {
    this.#checkOpen();
    this.#deferred.push(statement);
  }

  async commit(write: Write): Promise<number | undefined> {
    this.#ended = true;
    if (this.#queue !== undefined) await this.#queue;
    if (this.#fault !== undefined) throw this.#fault;
    if (this.#link === undefined && this.#deferred.length === 0) return this.#backend.write(write);
    try {
      const record = this.#backend.sql.closePhase(write);
      const { rowsOf } = await this.#send([...this.#deferred, record, COMMIT], this.#statementMs);
      this.#link?.connection.release();
      this.#link = undefined;
      return toLanding(rowsOf.at(-2)?.[0]);
    } catch (error) {
      if (sqlState(error) !== FENCED) throw error;
      await this.#abandon();
      return undefined;
    }
  }

  async rollback(): Promise<void> {
    this.#ended = true;
    await this.#queue;
    await this.#abandon();
  }

  explain(error: unknown): unknown {
    const cause = this.#fault ?? error;
    return this.#isStale || isConflict(sqlState(cause)) ? "conflict" : cause;
  }

  get #statementMs(): number {
    return Math.min(this.#idleMs + this.#backend.cluster.settings.timeoutMs, 2 ** 31 - 1);
  }

  #checkOpen(): void {
    const violation = databaseViolation("A transaction", false);
    if (violation !== undefined) throw violation;
    if (this.#ended) {
      throw new OrpheusError(
        "phase_violation",
        "A transaction was used after its phase ended. Use each phase's own `tx`.",
      );
    }
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.#checkOpen();
    const result = this.#queue === undefined ? work() : this.#queue.then(work);
    const done = (): void => {
      if (this.#queue === queue) this.#queue = undefined;
    };
    const queue = result.then(() => {
      // Caught too late to undo, but the record must not commit as if it had been atomic.
      if (this.#link?.connection.client.getTransactionStatus() === "I") this.#fault = endedByPhase();
      done();
    }, done);
    this.#queue = queue;
    return result;
  }

  async #send(statements: Statement[], timeoutMs: number, reserves = false): Promise<Landing> {
    if (this.#fault !== undefined) throw this.#fault;
    const { cluster, sql } = this.#backend;
    if (this.#link === undefined) {
      let shard: Shard | undefined;
      try {
        shard = cluster.knownOwner(this.id.bucket) ?? (await cluster.owner(this.id.bucket));
        this.#link = { shard, connection: await shard.connect() };
      } catch (error) {
        this.#fault = shard === undefined ? error : await cluster.explain(shard, error);
        throw this.#fault;
      }
      const clusterId = cluster.identity?.cluster as string;
      const opening = reserves
        ? sql.reserve(clusterId, this.id, this.#idleMs)
        : sql.openPhase(clusterId, this.id, statements.at(-1) === COMMIT ? undefined : this.#idleMs);
      statements.unshift(this.#begin, ...opening);
    }
    const { connection } = this.#link;
    try {
      return await connection.send(statements, timeoutMs);
    } catch (error) {
      throw await this.#note(error, connection.failedAt);
    }
  }

  /** Remembers a failure, and gives the error to throw for it. */
  async #note(error: unknown, at: Connection["failedAt"]): Promise<unknown> {
    const { shard, connection } = this.#link as { shard: Shard; connection: Connection };
    const code = sqlState(error);
    if (code === FENCED) return error;
    // The phase swallowed an error, which had already ended the transaction.
    if (code === ABORTED) return this.#lastError ?? error;
    this.#isStale = at === "twin" ? mayBeOutdated(code) : at === "own" && isStaleStatement(code);
    if (this.#isStale && at === "twin") this.#backend.writes.pause();
    if (this.#isStale || isConflict(code)) {
      this.#fault = error;
    } else if (at === "own" || connection.broken !== undefined) {
      // Explaining may ask the shard, and there is only ever one connection at a time.
      await this.#abandon();
      this.#fault = await this.#backend.cluster.explain(shard, error);
    } else {
      this.#lastError = error;
    }
    return this.#fault ?? error;
  }

  async #abandon(): Promise<void> {
    const connection = this.#link?.connection;
    this.#link = undefined;
    await connection?.send([ROLLBACK], this.#backend.cluster.settings.timeoutMs).then(
      () => connection.release(),
      () => connection.release(true),
    );
  }
}

export function endedByPhase(): OrpheusError {
  const message = "A phase may not begin or end a transaction: it is already in one, with its record. Use a savepoint.";
  return new OrpheusError("phase_violation", message);
}
