import { createOrpheus, type Orpheus, type Schema } from "@orpheus/core";
import {
  type Consumer,
  createInbox,
  createOutbox,
  type Outbox,
  type Outgoing,
  type PostgresHandles,
  type PostgresStore,
  postgresStore,
  type Sender,
} from "@orpheus/pg-adapter";
import { Router } from "express";
import { type Transaction, WithSchemaPlugin } from "kysely";
import { MESSAGES, type Payload, type ServiceName, type Topic } from "../messages.ts";
import type { Environment } from "./environment.ts";
import { type Migrations, migrate } from "./migrate.ts";

/** One transaction, and the messages that commit with it. */
export interface Work<DB> {
  readonly tx: Transaction<DB>;
  send<T extends Topic>(topic: T, payload: Payload<T>): void;
}

export type Receiver = Pick<Consumer, "receive">;

/** One batch of background work. It returns true if there may be more. */
export type Sweep = () => Promise<boolean>;

/** What it takes to run and watch a service, whatever its tables are. */
export interface Runnable {
  readonly name: ServiceName;
  readonly env: Environment;
  readonly orpheus: Pick<Orpheus, "worker" | "on" | "inspect">;
  readonly outbox: Outbox;
  readonly routes: Router;
  readonly subscriptions: Record<string, Receiver[]>;
  readonly sweeps: Sweep[];
  /** Sends a message that belongs to no other change. */
  enqueue(message: Outgoing): Promise<unknown>;
}

/** A service's own schema, with its records, outbox and inbox. No service reads another's. */
export class Service<DB> implements Runnable {
  readonly name: ServiceName;
  readonly env: Environment;
  readonly schema: string;
  readonly store: PostgresStore<DB>;
  readonly orpheus: Orpheus<PostgresHandles<DB>>;
  readonly outbox: Outbox;
  readonly routes: Router = Router();
  readonly subscriptions: Record<string, Receiver[]> = {};
  readonly sweeps: Sweep[] = [];

  private constructor(name: ServiceName, env: Environment) {
    const { rpcTimeoutMs, leaseMs, settleMs } = env.tuning;
    this.name = name;
    this.env = env;
    this.schema = `${name}_service`;
    this.store = postgresStore({ pool: env.pool, schema: this.schema, plugins: [new WithSchemaPlugin(this.schema)] });
    this.orpheus = createOrpheus({ store: this.store, namespace: "checkout", rpcTimeoutMs, leaseMs, settleMs });
    this.outbox = createOutbox(this.store);
  }

  static async open<DB>(name: ServiceName, env: Environment, migrations: Migrations): Promise<Service<DB>> {
    const service = new Service<DB>(name, env);
    await service.store.migrate();
    await migrate(service.store.db, service.schema, migrations);
    return service;
  }

  /** Work inside one of an operation's phases. */
  within(phase: PostgresHandles<DB> & Sender): Work<DB> {
    return { tx: phase.tx, send: (topic, payload) => void this.outbox.send(phase, { topic, payload }) };
  }

  /** Work that no request or message asked for, such as a sweep's. */
  transaction<T>(body: (work: Work<DB>) => Promise<T>): Promise<T> {
    return this.store.db.transaction().execute(async (tx) => {
      const messages: Outgoing[] = [];
      const result = await body({ tx, send: (topic, payload) => void messages.push({ topic, payload }) });
      for (const message of messages) await this.outbox.sendIn(tx, message);
      return result;
    });
  }

  enqueue(message: Outgoing): Promise<string> {
    return this.store.db.transaction().execute((tx) => this.outbox.sendIn(tx, message));
  }

  /** Handles each message once, in the transaction that writes its inbox row. A topic's second consumer needs a name. */
  consume<T extends Topic>(
    topic: T,
    handle: (work: Work<DB>, payload: Payload<T>) => Promise<unknown>,
    name: string = topic,
  ): void {
    const consumer = createInbox(this.orpheus, name, {
      input: MESSAGES[topic].payload as Schema<unknown, Payload<T>>,
      handle: async (phase) => {
        await handle(this.within(phase), phase.input);
        await this.env.checkpoint(`${name}:before-commit`, phase.input.orderId);
      },
    });
    this.subscribe(topic, consumer);
  }

  /** For a receiver that is idempotent by other means. */
  subscribe(topic: Topic, receiver: Receiver): void {
    this.subscriptions[topic] = [...(this.subscriptions[topic] ?? []), receiver];
  }
}
