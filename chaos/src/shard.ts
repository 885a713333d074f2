import { query } from "@orpheus/test-support/database";
import { type Postgres, startPostgres } from "@orpheus/test-support/postgres";
import { until } from "@orpheus/test-support/signal";
import { ShardProxy } from "./proxy.ts";

const SETTINGS = {
  // These guard against losing power. A killed server loses its own buffers, and never the kernel's.
  fsync: "off",
  full_page_writes: "off",
  // Keeps crash recovery short, and a standby's way back quick.
  checkpoint_timeout: "30s",
  wal_keep_size: "128MB",
  wal_retrieve_retry_interval: "50ms",
  wal_init_zero: "off",
};

/** A primary and its synchronous standby, behind one address. */
export class Shard {
  readonly name: string;
  readonly proxy = new ShardProxy();
  #primary!: Postgres;
  #standby: Postgres | undefined;

  constructor(name: string) {
    this.name = name;
  }

  /** `synchronousCommit` is the server's default, which the library must override where it is "off". */
  async start(synchronousCommit: "on" | "off"): Promise<void> {
    this.#primary = await startPostgres({ settings: { ...SETTINGS, synchronous_commit: synchronousCommit } });
    await this.query("create table entries (bucket integer, key text, note text); create index on entries (bucket)");
    await this.proxy.open(this.#primary.url);
    await this.#addStandby();
  }

  /** Straight to the primary. */
  query<Row extends object>(text: string): Promise<Row[]> {
    return query<Row>(this.#primary.url, text);
  }

  async crash(): Promise<void> {
    await this.#primary.kill();
    await this.#primary.start();
    await this.#awaitStandby();
  }

  async failOver(): Promise<void> {
    await this.#primary.kill();
    await this.#promote();
    await this.#addStandby();
  }

  /** A failover that loses all that `work` committed, as asynchronous replication can. No standby is left. */
  async failOverLosing(work: () => Promise<unknown>): Promise<void> {
    await this.query("alter system set synchronous_standby_names = ''");
    await this.query("select pg_reload_conf()");
    await this.#standby?.stop();
    await work();
    await this.#primary.kill();
    await this.#standby?.start();
    await this.#promote();
  }

  async close(): Promise<void> {
    this.proxy.close();
    await Promise.all([this.#primary?.close(), this.#standby?.close()]);
  }

  /** The address moves first, so that callers meet a standby for a moment. */
  async #promote(): Promise<void> {
    const old = this.#primary;
    [this.#primary, this.#standby] = [this.#standby as Postgres, undefined];
    this.proxy.targetPort = this.#primary.port;
    await Promise.all([this.#primary.promote(), old.close()]);
  }

  async #addStandby(): Promise<void> {
    this.#standby = await this.#primary.startStandby({ synchronous: true });
    await this.#awaitStandby();
  }

  /** Until the standby has all that the primary has shown to anyone, a failover would be an asynchronous one. */
  async #awaitStandby(): Promise<void> {
    const [row] = await this.query<{ lsn: string }>("select pg_current_wal_flush_lsn() as lsn");
    const caughtUp = `select from pg_stat_replication where sync_state = 'sync' and flush_lsn >= '${row?.lsn}'`;
    await until(async () => (await this.query(caughtUp)).length, { everyMs: 50 });
  }
}
