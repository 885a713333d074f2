import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "./client.ts";
import { KINDS, type Kind, kindOf } from "./payment.ts";
import { Random } from "./random.ts";
import type { Member, Rig } from "./rig.ts";

const KIND_SHARES = Object.entries<Kind>(KINDS).flatMap(([name, { share }]) => Array<string>(share).fill(name));
/** While a shard is down, new keys wait here rather than pile up. */
const MAX_OPEN = 500;
const TOP_UP_MS = 5;

/** Starts new keys as fast as the servers answer. */
export class Load {
  readonly clients: Client[] = [];
  /** Clients that have not finished. */
  open = 0;
  readonly #rig: Rig;
  readonly #givingUp = new AbortController();

  constructor(rig: Rig) {
    this.#rig = rig;
  }

  /** Each server is topped up by itself, so one that is stopped does not stop the load. */
  async run(concurrency: number, stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      for (const server of this.#rig.servers) {
        while (server.pool !== undefined && server.inFlight < concurrency && this.open < MAX_OPEN)
          this.#begin(server, 1);
      }
      await sleep(TOP_UP_MS);
    }
  }

  /** A new key, sent many times at once to all the servers. */
  storm(copies: number): void {
    this.#begin(undefined, copies);
  }

  giveUp(): void {
    this.#givingUp.abort();
  }

  #begin(server: Member | undefined, copies: number): void {
    const serial = this.#rig.tally.keys++;
    const random = new Random(this.#rig.seed, "key", serial);
    const key = `${random.pick(KIND_SHARES)}.${serial}`;
    const { via, abandoned } = kindOf(key);
    const client = new Client(this.#rig, {
      key,
      amount: random.between(1, 99_999),
      declined: random.percent(5),
      soldOut: via === "saga" && random.percent(25),
    });
    this.clients.push(client);

    const hangUpMs = random.percent(abandoned ? 50 : 2) ? random.between(5, 100) : undefined;
    const first = client.send(server ?? client.anyServer(random), hangUpMs);
    const twins = copies - 1 + Number(!abandoned && random.percent(10));
    const sent = [first, ...Array.from({ length: twins }, () => client.send(client.anyServer(random)))];
    const goOn = async (): Promise<void> => {
      await Promise.all(sent);
      if (abandoned) return;
      await client.persist(random, this.#givingUp.signal);
      for (let replays = random.between(1, 4); replays > 0; replays--) await client.send(client.anyServer(random));
    };
    this.open++;
    void goOn().then(() => this.open--);
  }
}
