import pg from "pg";
import { COMMIT, type Name, type Row, type Statement } from "./statement.ts";

/** The hooks by which pg drives a query, as `pg-cursor` uses them. Its types leave them out. */
interface QueryHooks {
  handleRowDescription(message: unknown): void;
  handleDataRow(message: { fields: Row }): void;
  handleCommandComplete(message: unknown, connection: unknown): void;
  handleError(error: unknown, connection: unknown): void;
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
  readonly #prepared: ReadonlySet<Name> | undefined;
  /** The index of the last statement whose twin has been described. */
  #checked = -1;
  #onCommit: (() => void) | undefined;

  /**
   * `prepared` is the names that the connection knows. Without it, no statement is named.
   * `onCommit` is for each COMMIT that has more behind it.
   */
  constructor(
    statements: readonly Statement[],
    prepared: ReadonlySet<Name> | undefined,
    callback: (error: Error | null, result: pg.QueryResult) => void,
    onCommit?: () => void,
  ) {
    // Given an object, pg would clone it descriptor by descriptor, which costs more than writing the flight.
    super(statements.at(-1)?.text, undefined, callback);
    this.#statements = statements;
    this.#prepared = prepared;
    this.#onCommit = onCommit;
    this.rowsOf = statements.map(() => []);
  }

  /** Whether the server has yet to pass the current statement's twin. */
  get isAtTwin(): boolean {
    return this.#checked < this.at && this.#prepared !== undefined && !!this.#statements[this.at]?.name?.twin;
  }

  requiresPreparation(): boolean {
    return true;
  }

  prepare(connection: pg.Connection): void {
    let previous: Statement | undefined;
    for (const statement of this.#statements) {
      // The server would hold a commit's answer until the Sync, however long what follows takes.
      if (previous === COMMIT) connection.flush();
      previous = statement;
      const { text, values, name: given, parsed } = statement;
      const name = this.#prepared && given;
      const twin = name?.twin;
      const isKnown = name !== undefined && this.#prepared?.has(name);
      if (name !== undefined && !isKnown) {
        // A flight that failed may have prepared it already, and closing what does not exist is no error.
        connection.close({ type: "S", name: name.id }, true);
        if (twin) connection.close({ type: "S", name: twin.id }, true);
        if (twin) connection.parse({ name: twin.id, text: twin.text, types: [] }, true);
      }
      if (twin) connection.describe({ type: "S", name: twin.id }, true);
      if (!isKnown) connection.parse({ name: name?.id ?? "", text, types: [] }, true);
      connection.bind({ statement: name?.id, values: values as string[] }, true);
      if (parsed) connection.describe({ type: "P" }, true);
      connection.execute({}, true);
    }
    connection.sync();
  }

  override handleRowDescription(message: unknown): void {
    if (this.isAtTwin) this.#checked = this.at;
    else super.handleRowDescription(message);
  }

  override handleDataRow(message: { fields: Row }): void {
    if (this.#statements[this.at]?.parsed) super.handleDataRow(message);
    else this.rowsOf[this.at]?.push(message.fields);
  }

  override handleCommandComplete(message: unknown, connection: unknown): void {
    const statement = this.#statements[this.at++];
    if (statement?.parsed) super.handleCommandComplete(message, connection);
    else if (statement === COMMIT && this.at < this.#statements.length) this.#onCommit?.();
  }

  /** After pg's own `query_timeout`, answers still arrive. */
  override handleError(error: unknown, connection: unknown): void {
    this.#onCommit = undefined;
    super.handleError(error, connection);
  }

  handleEmptyQuery(): void {
    this.at++;
  }
}
