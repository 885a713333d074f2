import { NonRetryableError, OrpheusError } from "@orpheus/core";
import { backoffMs, summarize } from "@orpheus/core/adapter";
import type { Message, Transport } from "./message.ts";

export interface DeliveryRules {
  readonly transport: Transport;
  /** How long one delivery may take. After it, any relay may take the message. The default is 30 seconds. */
  readonly leaseMs: number;
  /** The failed deliveries that make a dead letter. The default, 20, takes about 7 minutes. */
  readonly maxAttempts: number;
  /** The wait after the first failure. It doubles up to `maxBackoffMs`. The default is 100 ms. */
  readonly backoffMs: number;
  /** The default is a minute. */
  readonly maxBackoffMs: number;
}

export interface Claim {
  readonly message: Message;
  /** Both counts include this delivery. */
  readonly attempts: number;
  readonly failures: number;
}

export interface Failure {
  readonly error: unknown;
  readonly failures: number;
  /** Null makes it a dead letter. */
  readonly dueInMs: number | null;
}

/** Publishes one message, and says what is to become of it if that fails. Never rejects. */
export async function deliver(
  { message, attempts, failures }: Claim,
  rules: DeliveryRules,
): Promise<Failure | undefined> {
  if (failures > rules.maxAttempts) {
    return {
      error: new OrpheusError("outcome_unknown", "Its relay died while delivering it."),
      failures,
      dueInMs: null,
    };
  }
  try {
    await publishInTime(message, rules);
    return undefined;
  } catch (error) {
    const dueInMs = backoffMs(attempts - 1, rules.backoffMs, rules.maxBackoffMs);
    // An outage says nothing about the message, and must not turn the whole queue into dead letters.
    if (error instanceof OrpheusError && error.retryable) return { error, failures: failures - 1, dueInMs };
    const dead = error instanceof NonRetryableError || failures >= rules.maxAttempts;
    return { error, failures, dueInMs: dead ? null : dueInMs };
  }
}

async function publishInTime(message: Message, { transport, leaseMs }: DeliveryRules): Promise<void> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      const error = new DOMException("The delivery outlasted its lease.", "TimeoutError");
      reject(error);
      controller.abort(error);
    }, leaseMs);
  });
  try {
    await Promise.race([transport.publish(message, controller.signal), deadline]);
  } finally {
    clearTimeout(timer);
  }
}

/** Leaves out an error's own text, which may quote the payload. */
export function describeError(error: unknown): string {
  const { name, code, message, frames } = summarize(error);
  const parts = [name, code && `(${code})`, message ?? (frames[0] && `at ${frames[0]}`)];
  return parts.filter(Boolean).join(" ").replaceAll("\0", "").slice(0, 1000);
}
