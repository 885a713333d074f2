import { OrpheusError } from "@orpheus/core";
import { databaseViolation, type Write } from "@orpheus/core/adapter";
import type { PoolClient } from "pg";
import type { Landing } from "../connection/connection.ts";
import { isConflict, sqlState } from "../connection/faults.ts";
import type { Statement } from "../connection/statement.ts";
import type { Link } from "./link.ts";

/** What a phase may send in its transaction, and in what order. */
export class PhaseTransaction {
  readonly #link: Link;
  readonly #deferred: Statement[] = [];
  /** Statements run one at a time, even those that the phase did not await. */
  #queue: Promise<unknown> | undefined;
  #ended = false;

  constructor(link: Link) {
    this.#link = link;
  }

  reserve(): Promise<boolean> {
    return this.#link.reserve();
  }

  query(statement: Statement): Promise<Landing> {
    return this.#inTurn(() => this.#link.send([statement]));
  }

  lend<T>(query: (client: PoolClient) => Promise<T>): Promise<T> {
    return this.#inTurn(() => this.#link.lend(query));
  }

  defer(statement: Statement): void {
    this.#checkOpen();
    this.#deferred.push(statement);
  }

  commit(write: Write): Promise<number | undefined> {
    return this.#end(() => this.#link.commit(this.#deferred, write));
  }

  rollback(): Promise<void> {
    return this.#end(() => this.#link.abandon());
  }

  explain(error: unknown): unknown {
    const cause = this.#link.fault ?? error;
    return this.#link.isStale || isConflict(sqlState(cause)) ? "conflict" : cause;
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

  #end<T>(work: () => Promise<T>): Promise<T> {
    this.#ended = true;
    return this.#queue === undefined ? work() : this.#queue.then(work);
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.#checkOpen();
    const result = this.#queue === undefined ? work() : this.#queue.then(work);
    const done = (): void => {
      if (this.#queue === queue) this.#queue = undefined;
    };
    const queue = result.then(() => {
      // Caught too late to undo, but the record must not commit as if it had been atomic.
      if (this.#link.client?.getTransactionStatus() === "I") this.#link.fault = endedByPhase();
      done();
    }, done);
    this.#queue = queue;
    return result;
  }
}

export function endedByPhase(): OrpheusError {
  const message = "A phase may not begin or end a transaction: it is already in one, with its record. Use a savepoint.";
  return new OrpheusError("phase_violation", message);
}
