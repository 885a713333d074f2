import { OrpheusError } from "@orpheus/core";
import { checkName, checkNumber, checkOptions, checkSize } from "@orpheus/core/adapter";

export interface Outgoing {
  readonly topic: string;
  /** JSON of at most 1 MiB, nested at most 100 levels deep. */
  readonly payload: unknown;
  /** How long after it is sent, on the database's clock, it is first delivered. */
  readonly delayMs?: number | undefined;
}

/** Plain JSON, so a transport can carry it whole. */
export interface Message {
  /** The same on every delivery. */
  readonly id: string;
  readonly topic: string;
  readonly payload: unknown;
  /** The sender's bucket. A consumer runs on the shard that owns it. */
  readonly bucket: number;
  /** In milliseconds since the epoch, on the clock of the sender's database. */
  readonly sentAt: number;
}

export interface Transport {
  /**
   * Resolves once the message is safe with its consumers or a broker. Throw `RetryableError` if they are merely away,
   * which never dead-letters it, and `NonRetryableError` to dead-letter it at once.
   */
  publish(message: Message, signal: AbortSignal): Promise<unknown>;
}

/** What a consumer takes by default, as an operation's input. */
const MAX_BYTES = 2 ** 20;
/** Ten years. */
const MAX_DELAY_MS = 10 * 365 * 86_400_000;

export function serialiseMessage(message: Outgoing): [topic: string, payload: string, delayMs: number] {
  checkOptions("A message", message, ["topic", "payload", "delayMs"]);
  const { topic, payload = null, delayMs = 0 } = message;
  // JSON.stringify would write out all of a huge payload before its size was known.
  checkSize("A message's payload", payload);
  const text = JSON.stringify(payload, refuseLoss);
  if (Buffer.byteLength(text) > MAX_BYTES) {
    throw new OrpheusError("payload_too_large", "A message's payload is over 1 MiB. Send an id in its place.");
  }
  return [checkName("A message's `topic`", topic), text, checkNumber("A message", "delayMs", delayMs, 0, MAX_DELAY_MS)];
}

/** JSON would turn most of these into `null` or `{}` without a word. */
function refuseLoss(field: string, value: unknown): unknown {
  const lost =
    ["bigint", "function", "symbol"].includes(typeof value) ||
    (typeof value === "number" && !Number.isFinite(value)) ||
    [Map, Set, Promise, Error].some((type) => value instanceof type);
  if (!lost) return value;
  throw new OrpheusError("invalid_input", `A message's payload must be JSON, and \`${field || "payload"}\` is not.`);
}
