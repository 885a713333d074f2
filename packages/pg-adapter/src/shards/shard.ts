import { misconfigured, outsidePhase } from "@orpheus/core/adapter";
import pg from "pg";
import { Connection } from "../connection/connection.ts";
import { translate, unavailable } from "../connection/faults.ts";
import type { Row, Statement } from "../connection/statement.ts";
import { guardOwn } from "../guard.ts";
import type { Settings } from "../options.ts";

/** More callers than any pool serves within the timeout. Past it, waiting only uses memory. */
const MAX_WAITING = 10_000;

const BEGIN: Statement = { text: "begin isolation level read committed", values: [] };
const END: Statement = { text: "commit", values: [] };

/** A lost connection is reported to whoever is using it. Without a listener, pg's event would end the process. */
function ignore(): void {}

function surviveErrors(client: pg.PoolClient): void {
  if (!client.listeners("error").includes(ignore)) client.on("error", ignore);
}

/** One primary, and its pool. */
export class Shard {
  readonly name: string;
  readonly pool: pg.Pool;
  readonly settings: Settings;
  readonly #borrowed: boolean;
  #closing: Promise<void> | undefined;

  constructor(name: string, source: string | pg.Pool, settings: Settings) {
    this.name = name;
    this.settings = settings;
    this.#borrowed = typeof source !== "string";
    this.pool =
      typeof source === "string"
        ? new pg.Pool({
            connectionString: source,
            max: settings.poolSize,
            connectionTimeoutMillis: settings.timeoutMs,
            keepAlive: true,
          })
        : source;
    guardOwn(this.pool);
    this.pool.on("error", ignore).on("acquire", surviveErrors);
  }

  /** Why no more may wait for a connection, given `unlisted` waiters that the pool does not know of. */
  refusal(unlisted = 0): Error | undefined {
    if (this.#closing !== undefined) return misconfigured("The store is closed.");
    const isFull = this.pool.waitingCount + unlisted >= MAX_WAITING;
    return isFull ? unavailable(this.name, "has too many requests waiting") : undefined;
  }

  tooLate(): Error {
    return unavailable(this.name, "gave no connection in time");
  }

  /** Within the timeout. The caller releases it. */
  connect(): Promise<Connection> {
    return new Promise((resolve, reject) => this.#take(resolve, reject));
  }

  /** The statements as one transaction, in one round trip. Throws the server's own error, or an outage. */
  send(statements: readonly Statement[], timeoutMs = this.settings.timeoutMs): Promise<readonly (readonly Row[])[]> {
    return new Promise((resolve, reject) => {
      const use = (connection: Connection): void =>
        connection.fly(statements, timeoutMs, {
          land({ rowsOf }) {
            connection.release();
            resolve(rowsOf);
          },
          fail(error) {
            connection.release();
            reject(error);
          },
        });
      this.#take(use, reject);
    });
  }

  /** One statement that sees what committed while it waited for a lock, whatever the server's default isolation. */
  async sendCurrent(statement: Statement, timeoutMs = this.settings.timeoutMs): Promise<readonly Row[]> {
    const connection = await this.connect();
    try {
      return (await connection.send([BEGIN, statement, END], timeoutMs)).rowsOf[1] ?? [];
    } catch (error) {
      connection.release(true);
      throw error;
    } finally {
      connection.release();
    }
  }

  /** For rare and slow work, such as a migration: one transaction, with no deadline. */
  async administer<T>(work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const connection = await this.connect();
    let committed = false;
    try {
      await connection.client.query(`${BEGIN.text}; set local synchronous_commit = on`);
      const result = await work(connection.client);
      await connection.client.query("commit");
      committed = true;
      return result;
    } finally {
      connection.release(!committed);
    }
  }

  /** A borrowed pool stays open. */
  close(): Promise<void> {
    if (this.#borrowed && this.#closing === undefined) this.pool.off("error", ignore).off("acquire", surviveErrors);
    this.#closing ??= this.#borrowed ? Promise.resolve() : this.pool.end();
    return this.#closing;
  }

  #take(use: (connection: Connection) => void, reject: (error: unknown) => void): void {
    const refusal = this.refusal();
    if (refusal !== undefined) throw refusal;
    let state = "waiting" as "waiting" | "answered" | "late";
    let timer: NodeJS.Timeout | undefined;
    outsidePhase(() =>
      this.pool.connect((error, client) => {
        clearTimeout(timer);
        if (state === "late") return client?.release();
        state = "answered";
        if (client === undefined) return reject(translate(this.name, error));
        const connection = new Connection(this.name, client, this.settings.timeoutMs);
        if (connection.isNew) this.#greet(connection).then(use, reject);
        else use(connection);
      }),
    );
    if (!this.#borrowed) return;
    const giveUp = (): void => {
      state = "late";
      reject(this.tooLate());
    };
    // A borrowed pool may have no timeout of its own. If it has an idle connection, it has answered by the next tick.
    process.nextTick(() => {
      if (state === "waiting") timer = setTimeout(giveUp, this.settings.timeoutMs);
    });
  }

  async #greet(connection: Connection): Promise<Connection> {
    try {
      await connection.greet();
      return connection;
    } catch (error) {
      connection.release(true);
      throw translate(this.name, error);
    }
  }
}
