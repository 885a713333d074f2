/// <reference path="./pg-utils.d.ts" />
import { hash } from "node:crypto";
import pg from "pg";
import utils from "pg/lib/utils.js";

export type Parameter = string | Buffer | null;

/** As Postgres sent it, untouched by any type parser that the application has set. */
export type Row = readonly (string | null)[];

export interface Statement {
  readonly text: string;
  /** Already serialised, so that nothing can fail half-way through writing a flight. */
  readonly values: readonly Parameter[];
  /** The library's own statements have one, and are prepared under it where that is safe. */
  readonly name?: string | undefined;
  /** Whether pg should parse its result. Only the last statement of a flight may ask. */
  readonly parsed?: boolean;
}

/** One of the library's own statements, waiting for its values. */
export function own(text: string): (...values: unknown[]) => Statement {
  const name = `orpheus_${hash("sha256", text, "hex").slice(0, 24)}`;
  return (...values) => ({ text, name, values: serialise(values) });
}

export function serialise(values: readonly unknown[]): Parameter[] {
  return values.map((value) => utils.prepareValue(value));
}

/** The hooks by which pg drives a query, as `pg-cursor` uses them. Its types leave them out. */
interface QueryHooks {
  handleDataRow(message: { fields: Row }): void;
  handleCommandComplete(message: unknown, connection: unknown): void;
}

const Query = pg.Query as unknown as new (text: unknown, values: undefined, callback: unknown) => QueryHooks;

/**
 * Several statements in one write and one round trip. They share a single Sync, so the server skips all that follows
 * a failure, and without BEGIN they are one transaction. With a Sync each, a failed BEGIN would autocommit the rest.
 */
export class Flight extends Query {
  /** By statement. */
  readonly rowsOf: Row[][];
  /** The index of the statement that is running, or that failed. */
  at = 0;
  readonly #statements: readonly Statement[];
  readonly #prepared: ReadonlySet<string> | undefined;

  /** `prepared` is the names that the connection knows. Without it, no statement is named. */
  constructor(
    statements: readonly Statement[],
    prepared: ReadonlySet<string> | undefined,
    callback: (error: Error | null, result: pg.QueryResult) => void,
  ) {
    // Given an object, pg would clone it descriptor by descriptor, which costs more than writing the flight.
    super(statements.at(-1)?.text, undefined, callback);
    this.#statements = statements;
    this.#prepared = prepared;
    this.rowsOf = statements.map(() => []);
  }

  requiresPreparation(): boolean {
    return true;
  }

  prepare(connection: pg.Connection): void {
    for (const statement of this.#statements) {
      const name = (this.#prepared && statement.name) ?? "";
      if (!this.#prepared?.has(name)) {
        // A flight that failed may have prepared it already, and closing what does not exist is no error.
        if (name !== "") connection.close({ type: "S", name }, true);
        connection.parse({ name, text: statement.text, types: [] }, true);
      }
      connection.bind({ statement: name, values: statement.values as string[] }, true);
      if (statement.parsed) connection.describe({ type: "P" }, true);
      connection.execute({}, true);
    }
    connection.sync();
  }

  override handleDataRow(message: { fields: Row }): void {
    if (this.#statements[this.at]?.parsed) super.handleDataRow(message);
    else this.rowsOf[this.at]?.push(message.fields);
  }

  override handleCommandComplete(message: unknown, connection: unknown): void {
    if (this.#statements[this.at++]?.parsed) super.handleCommandComplete(message, connection);
  }

  handleEmptyQuery(): void {
    this.at++;
  }
}
