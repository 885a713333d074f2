import { misconfigured } from "@orpheus/core/adapter";
import {
  type Compilable,
  type CompiledQuery,
  type ConnectionProvider,
  type DatabaseConnection,
  type Kysely,
  type QueryResult,
  Transaction,
} from "kysely";
import type { QueryResult as PgResult, PoolClient } from "pg";
import type { Landing } from "../connection/connection.ts";
import { type Statement, serialise } from "../connection/statement.ts";
import type { PreparedWrites } from "./prepared-writes.ts";
import { endedByPhase, type PhaseTransaction } from "./transaction.ts";

/** What a phase that runs in a transaction gets. */
export interface PostgresHandles<DB> {
  readonly tx: Transaction<DB>;
  /** The same transaction with pg's `query`, for raw SQL and Drizzle. Only the form that returns a promise works. */
  readonly client: PoolClient;
  /** Sends a write with the phase's commit, after all that the phase awaited. If it fails, the phase fails. */
  defer(query: Compilable | CompiledQuery): void;
}

/** Any of these would commit the application's writes apart from the record, or throw them away unseen. */
const TRANSACTION_CONTROL = /^\s*(begin|start|commit|end|abort|prepare\s+transaction|rollback(?!(\s+\w+)?\s+to\b))\b/i;

const WRITES: readonly string[] = ["INSERT", "UPDATE", "DELETE", "MERGE"];

function checkText(text: string): string {
  if (TRANSACTION_CONTROL.test(text)) throw endedByPhase();
  return text;
}

function toStatement(query: CompiledQuery, writes: PreparedWrites, parsed: boolean): Statement {
  const text = checkText(query.sql);
  return { text, values: serialise(query.parameters), name: writes.nameFor(query), parsed };
}

/** Kysely's way into a phase's transaction. */
class PhaseConnection implements DatabaseConnection, ConnectionProvider {
  readonly #transaction: PhaseTransaction;
  readonly #writes: PreparedWrites;

  constructor(transaction: PhaseTransaction, writes: PreparedWrites) {
    this.#transaction = transaction;
    this.#writes = writes;
  }

  provideConnection<T>(use: (connection: DatabaseConnection) => Promise<T>): Promise<T> {
    return use(this);
  }

  executeQuery<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    return this.#transaction.query(toStatement(query, this.#writes, true)).then(toResult<R>);
  }

  streamQuery(): never {
    throw misconfigured("A phase cannot stream a query. Use `execute`.");
  }
}

function toResult<R>({ result }: Landing): QueryResult<R> {
  const { command, rowCount, rows } = result as PgResult;
  return { rows, numAffectedRows: WRITES.includes(command) ? BigInt(rowCount ?? 0) : undefined };
}

/** What the phase sees of pg's client. */
class PhaseClient {
  readonly #transaction: PhaseTransaction;

  constructor(transaction: PhaseTransaction) {
    this.#transaction = transaction;
  }

  readonly query = (config: string | { text: string }, values?: unknown[], callback?: unknown): Promise<unknown> => {
    if (typeof values === "function" || callback !== undefined || Object(config).submit) {
      throw misconfigured("A phase's `client.query` takes no callback or cursor. Await its promise.");
    }
    return this.#query(config, values);
  };

  async #query(config: string | { text: string }, values: unknown[] | undefined): Promise<unknown> {
    checkText(typeof config === "string" ? config : config.text);
    return this.#transaction.lend((client) => client.query(config, values));
  }
}

/** `template` supplies the compiler and the plugins. The last argument is the rest of what Kysely builds a transaction from. */
export function handlesFor<DB>(
  transaction: PhaseTransaction,
  writes: PreparedWrites,
  template: Kysely<DB>,
  { config, dialect, driver }: Record<"config" | "dialect" | "driver", object>,
): PostgresHandles<DB> {
  const executor = template.getExecutor().withConnectionProvider(new PhaseConnection(transaction, writes));
  return {
    tx: new Transaction({ config, dialect, driver, executor, isTransaction: true } as never),
    client: new PhaseClient(transaction) as unknown as PoolClient,
    defer: (deferred) => {
      const compiled = typeof Object(deferred).compile === "function" ? (deferred as Compilable).compile() : deferred;
      if (typeof Object(compiled).sql !== "string")
        throw misconfigured("`defer` takes a Kysely query that has not been executed.");
      transaction.defer(toStatement(compiled as CompiledQuery, writes, false));
    },
  };
}
