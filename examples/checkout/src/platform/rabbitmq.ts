import { setTimeout as sleep } from "node:timers/promises";
import { RetryableError } from "@orpheus/core";
import type { Transport } from "@orpheus/pg-adapter";
import { type ConfirmChannel, type ConsumeMessage, connect } from "amqplib";
import { SERVICES, type ServiceName, topicsFor } from "../messages.ts";
import { nameOf } from "./environment.ts";

export interface BrokerOptions {
  /** Whose queue to consume. */
  readonly service: ServiceName;
  readonly prefetch: number;
  /** The message is acknowledged once this resolves, and goes back to the queue if it rejects. */
  consume(topic: string, body: string, signal: AbortSignal): Promise<void>;
  log(line: string): void;
}

export interface Broker extends Transport {
  readonly close: () => Promise<void>;
}

const EXCHANGE = "checkout";
const RETRY_MS = 500;
const CONNECT_TIMEOUT_MS = 5000;

const queueOf = (service: ServiceName): string => `${EXCHANGE}.${service}`;
const away = (cause?: unknown): RetryableError => new RetryableError("The broker is away.", { cause });

/** Durable queues, persistent messages, publisher confirms, and acks after commit. It reconnects until it is closed. */
export function connectBroker(url: string, { service, prefetch, consume, log }: BrokerOptions): Broker {
  const closing = new AbortController();
  const { signal } = closing;
  let ready: ConfirmChannel | undefined;
  let hangUp = (): void => {};

  async function take(channel: ConfirmChannel, delivery: ConsumeMessage): Promise<void> {
    try {
      await consume(delivery.fields.routingKey, delivery.content.toString(), signal);
    } catch {
      // The database is away. Without a pause the message would come straight back.
      await sleep(RETRY_MS);
      return channel.nack(delivery);
    }
    channel.ack(delivery);
  }

  async function session(): Promise<void> {
    const connection = await connect(url, { timeout: CONNECT_TIMEOUT_MS, noDelay: true });
    const inHand = new Set<Promise<void>>();
    let open = true;
    const ended = new Promise<void>((resolve) => {
      hangUp = resolve;
    }).then(() => {
      open = false;
    });
    const end = hangUp;
    connection.on("error", end).on("close", end);
    try {
      const channel = await connection.createConfirmChannel();
      channel.on("error", end).on("close", end);
      await declare(channel);
      await channel.prefetch(prefetch);
      await channel.consume(queueOf(service), (delivery) => {
        // Null means that the queue was deleted.
        if (delivery === null || !open) return end();
        // An ack fails only on a closed channel, whose messages the broker delivers again.
        const taking = take(channel, delivery).catch(end);
        inHand.add(taking);
        void taking.then(() => inHand.delete(taking));
      });
      ready = channel;
      if (!signal.aborted) await ended;
    } finally {
      ready = undefined;
      await Promise.all(inHand);
      await connection.close().catch(() => {});
    }
  }

  const running = (async (): Promise<void> => {
    while (!signal.aborted) {
      await session().catch((error: unknown) => log(`broker: ${nameOf(error)}`));
      await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
    }
  })();

  return {
    publish: (message) =>
      new Promise<void>((resolve, reject) => {
        if (ready === undefined) throw new Error("Not connected.");
        const properties = { persistent: true, messageId: message.id, contentType: "application/json" };
        ready.publish(EXCHANGE, message.topic, Buffer.from(JSON.stringify(message)), properties, (error) =>
          error ? reject(error) : resolve(),
        );
      }).catch((error: unknown) => Promise.reject(away(error))),
    close() {
      closing.abort();
      hangUp();
      return running;
    },
  };
}

/** Every service declares every queue: the broker would confirm, and drop, a message whose consumer has never run. */
async function declare(channel: ConfirmChannel): Promise<void> {
  await channel.assertExchange(EXCHANGE, "direct", { durable: true });
  for (const service of SERVICES) {
    await channel.assertQueue(queueOf(service), { durable: true });
    for (const topic of topicsFor(service)) await channel.bindQueue(queueOf(service), EXCHANGE, topic);
  }
}
