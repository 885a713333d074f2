import { join } from "node:path";
import { createServerFolder } from "@orpheus/test-support/server-folder";
import { Pool } from "undici";
import { bundle, type Role } from "./bundle.ts";
import { Child } from "./child.ts";
import { Journal } from "./journal.ts";
import type { Edit } from "./mutants.ts";
import { kindOf, type Movement } from "./payment.ts";
import type { Config, Message } from "./roles/role.ts";
import { Shard } from "./shard.ts";
import { type Fault, Tally } from "./tally.ts";

/** A server or a worker, through all of its restarts. */
export interface Member {
  readonly name: string;
  readonly role: "server" | "worker";
  child?: Child;
  /** A server's connections, while it is up. */
  pool?: Pool | undefined;
  inFlight: number;
}

/** Everything that a run starts. */
export class Rig {
  readonly #folder = createServerFolder("chaos");
  readonly journal = new Journal(join(this.#folder.path, "journal"));
  readonly tally = new Tally(this.journal);
  readonly shards = [new Shard("a"), new Shard("b")] as const;
  readonly servers: Member[];
  readonly workers: Member[];
  readonly seed: string;
  readonly #children = new Set<Child>();
  provider!: Child;
  #providerUrl: string | undefined;

  constructor({ seed, servers, workers }: { seed: string; servers: number; workers: number }) {
    const members = (role: Member["role"], length: number): Member[] =>
      Array.from({ length }, (_, index) => ({ name: `${role} ${index + 1}`, role, inFlight: 0 }));
    this.seed = seed;
    this.servers = members("server", servers);
    this.workers = members("worker", workers);
  }

  get inFlight(): number {
    return this.servers.reduce((sum, { inFlight }) => sum + inFlight, 0);
  }

  async start(edits: readonly Edit[]): Promise<void> {
    await bundle(this.#folder.path, edits);
    await Promise.all([this.shards[0].start("on"), this.shards[1].start("off")]);
    this.provider = this.spawn("provider");
    this.#providerUrl = `http://127.0.0.1:${await this.provider.ready}`;
    await this.spawn("mover").exited;
    await Promise.all([...this.servers, ...this.workers].map((member) => this.revive(member)));
    for (const { problem } of this.journal.violations) throw new Error(problem);
  }

  async revive(member: Member): Promise<void> {
    member.child = this.spawn(member.role, member.name);
    const port = await member.child.ready;
    if (port !== undefined) member.pool = new Pool(`http://127.0.0.1:${port}`, { keepAliveTimeout: 60_000 });
  }

  spawn(role: Role, name: string = role, tilt?: Config["tilt"]): Child {
    const shards = Object.fromEntries(this.shards.map(({ name, proxy }) => [name, proxy.url]));
    const config: Config = { seed: this.seed, shards, provider: this.#providerUrl, tilt };
    const child = new Child(join(this.#folder.path, `${role}.mjs`), config, {
      onMessage: (message) => this.#hear(name, message),
      onCrash: (output) => this.journal.violate("no unexpected error", "", `${name} crashed: ${output}`),
    });
    this.#children.add(child);
    void child.exited.then(() => this.#children.delete(child));
    return child;
  }

  /** Every movement of money by key, and the keys whose repeat the key-honouring endpoint absorbed. */
  async ledger(): Promise<{ movements: Map<string, Movement[]>; repeated: Set<string> }> {
    const answer = this.provider.next("ledger");
    this.provider.send({ do: "show ledger" });
    const ledger = await answer;
    if (ledger === undefined) throw new Error("The provider has died.");
    const movements = new Map<string, Movement[]>();
    for (const made of ledger.movements) movements.set(made.key, [...(movements.get(made.key) ?? []), made]);
    return { movements, repeated: new Set(ledger.repeated) };
  }

  async close(): Promise<void> {
    for (const server of this.servers) {
      void server.pool?.destroy();
      server.pool = undefined;
    }
    await Promise.all([...this.#children].map((child) => child.kill()));
    await Promise.all([...this.shards.map((shard) => shard.close()), this.#folder.close()]);
  }

  #hear(from: string, message: Message): void {
    if (message.type === "moved") this.tally.bucketsMoved += message.buckets;
    // The call that it struck is the request in flight.
    if (message.type === "misbehaved")
      this.tally.fault(`provider: ${message.how}` as Fault, message.detail, 1, message.key);
    if (message.type !== "event" || message.key === "") return;
    const { name, key, step, detail } = message;
    this.journal.note(key, `${from} raised ${name} ${step} ${detail}`);
    if (name === "doubt") this.tally.doubted.add(`${key} ${step}`);
    // Two runs of a handler give two receipts, so there a late response does differ from the stored one.
    if (name === "network" || (name === "contradiction" && kindOf(key).via !== "idempotent")) {
      this.journal.violate("no unexpected error", key, `${from} raised the ${name} event`);
    }
  }
}
