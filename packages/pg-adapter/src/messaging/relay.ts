import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { checkNumber, checkOptions, misconfigured, refuseInPhase } from "@orpheus/core/adapter";
import { own, type Row } from "../connection/statement.ts";
import { SCHEMA_VERSION } from "../migrations/index.ts";
import type { Cluster } from "../shards/cluster.ts";
import type { Shard } from "../shards/shard.ts";
import { type Claim, type DeliveryRules, deliver, describeError } from "./delivery.ts";
import type { Message, Transport } from "./message.ts";
import { onShard } from "./on-shard.ts";

export interface RelayError {
  readonly error: unknown;
  /** Absent if it was the database that failed. */
  readonly message?: Pick<Message, "id" | "topic">;
  /** Whether the message is now a dead letter. */
  readonly dead: boolean;
}

export interface RelayOptions extends Partial<DeliveryRules> {
  readonly transport: Transport;
  /** The longest pause between looks at an idle shard. The default is 250 ms. */
  readonly pollMs?: number;
  /** Deliveries under way at once, for each shard. The default is 16. */
  readonly concurrency?: number;
  /** By default, a dead letter and the start of an outage each give a process warning. */
  readonly onError?: (failure: RelayError) => unknown;
}

export interface Relay {
  /** Claims no more, and waits for the deliveries that are under way. */
  stop(): Promise<void>;
}

const OWNER = "`relay`";
const DEFAULTS = {
  leaseMs: 30_000,
  maxAttempts: 20,
  backoffMs: 100,
  maxBackoffMs: 60_000,
  pollMs: 250,
  concurrency: 16,
};
/** About how long a sender takes to commit. */
const FIRST_POLL_MS = 4;
/** Even when woken. Under load, this lets one claim take many messages. */
const LEAST_PAUSE_MS = 2;

type Settings = typeof DEFAULTS & Pick<RelayOptions, "transport" | "onError">;

/** `wakers` is where the relay hears that this process has sent a message. */
export function startRelay(cluster: Cluster, wakers: Set<() => void>, options: RelayOptions): Relay {
  refuseInPhase(OWNER);
  checkOptions(OWNER, options, ["transport", "onError", ...Object.keys(DEFAULTS)]);
  const { transport, onError } = options;
  if (typeof transport?.publish !== "function") throw misconfigured(`${OWNER} needs a \`transport\` with \`publish\`.`);
  const settings: Settings = { ...DEFAULTS, transport, onError };
  for (const name of Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]) {
    settings[name] = Math.floor(checkNumber(OWNER, name, options[name] ?? DEFAULTS[name]));
  }
  const loops = cluster.shards.map((shard) => new ShardRelay(cluster, shard, settings));
  for (const { wake } of loops) wakers.add(wake);
  return {
    async stop() {
      for (const { wake } of loops) wakers.delete(wake);
      await Promise.all(loops.map((loop) => loop.stop()));
    },
  };
}

/** One shard's loop, so that a shard that is down holds up no other. */
class ShardRelay {
  readonly #cluster: Cluster;
  readonly #settings: Settings;
  readonly #deliveries = new Set<Promise<void>>();
  readonly #running: Promise<void>;
  #pauseMs = FIRST_POLL_MS;
  #interrupt: (() => void) | undefined;
  #stopped = false;
  #failing = false;

  constructor(cluster: Cluster, shard: Shard, settings: Settings) {
    this.#cluster = cluster;
    this.#settings = settings;
    this.#running = this.#run(shard);
  }

  /** LISTEN would be session state. Instead the loop looks often after any sign of work, then less and less. */
  readonly wake = (): void => {
    if (this.#failing) return;
    this.#pauseMs = FIRST_POLL_MS;
    this.#interrupt?.();
  };

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#interrupt?.();
    await this.#running;
    await Promise.all(this.#deliveries);
  }

  async #run(shard: Shard): Promise<void> {
    const { concurrency, leaseMs, pollMs } = this.#settings;
    const { schema } = this.#cluster.settings;
    const claim = own(`select * from ${schema}.claim_messages($1, ${SCHEMA_VERSION}, $2, $3, $4)`);
    const settle = own(`select ${schema}.settle_message($1, ${SCHEMA_VERSION}, $2, $3, $4, $5, $6, $7)`);
    while (!this.#stopped) {
      const room = concurrency - this.#deliveries.size;
      const token = randomUUID();
      try {
        const rows = room === 0 ? [] : await onShard(this.#cluster, shard, (id) => claim(id, room, leaseMs, token));
        this.#failing = false;
        for (const row of rows) {
          const delivery = this.#deliver(toClaim(row), token, settle).then(() => {
            this.#deliveries.delete(delivery);
            this.wake();
          });
          this.#deliveries.add(delivery);
        }
      } catch (error) {
        this.#report({ error, dead: false }, !this.#failing);
        this.#failing = true;
      }
      if (this.#stopped) break;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, Math.min(this.#pauseMs, pollMs));
        this.#pauseMs = Math.min(this.#pauseMs * 2, pollMs);
        this.#interrupt = () => resolve(void clearTimeout(timer));
      });
      await sleep(LEAST_PAUSE_MS);
    }
  }

  async #deliver(claim: Claim, token: string, settle: ReturnType<typeof own>): Promise<void> {
    const { id, topic, bucket } = claim.message;
    const failure = await deliver(claim, this.#settings);
    const outcome = [failure && describeError(failure.error), failure?.failures, failure?.dueInMs];
    try {
      // The bucket may have moved meanwhile, and the message with it.
      await this.#cluster.route(bucket, (shard, { cluster }) =>
        shard.send([settle(cluster, bucket, id, token, ...outcome)]),
      );
      const dead = failure?.dueInMs === null;
      if (failure) this.#report({ error: failure.error, message: { id, topic }, dead }, dead);
    } catch (error) {
      this.#report({ error, dead: false }, false);
    }
  }

  #report(failure: RelayError, worthWarning: boolean): void {
    const { onError } = this.#settings;
    const warn = (what: string, error: unknown): void =>
      process.emitWarning(`${what}: ${describeError(error)}`, { code: "ORPHEUS_RELAY" });
    if (onError !== undefined) {
      (async () => onError(failure))().catch((error: unknown) => warn("The relay's `onError` threw", error));
    } else if (worthWarning) {
      warn(failure.message ? `Message ${failure.message.id} is a dead letter` : "The relay is waiting", failure.error);
    }
  }
}

function toClaim(row: Row): Claim {
  const [id = "", bucket, topic = "", payload = "", sentAt, attempts, failures] = row as readonly string[];
  return {
    message: { id, topic, payload: JSON.parse(payload), bucket: Number(bucket), sentAt: Number(sentAt) },
    attempts: Number(attempts),
    failures: Number(failures),
  };
}
