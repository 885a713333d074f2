import { setTimeout as sleep } from "node:timers/promises";
import { kindNameOf, kindOf, now, type Payment } from "./payment.ts";
import type { Random } from "./random.ts";
import type { Member, Rig } from "./rig.ts";

/** All that an answer which is not a stored one may say. */
const PASSING = ["in_progress", "retryable", "outcome_unknown", "store_unavailable", "not_primary", "provider_failed"];
const PATIENT_MS = 3000;

/** One key's client, and what it has been told. */
export class Client {
  readonly payment: Payment;
  /** The status and body of its first stored answer. */
  answer: string | undefined;
  toldHeld = false;
  #toldFirst = false;
  readonly #rig: Rig;

  constructor(rig: Rig, payment: Payment) {
    this.#rig = rig;
    this.payment = payment;
  }

  /** Retries on any server, sooner than `Retry-After` asks, until it is answered, held or told to stop. */
  async persist(random: Random, stop?: AbortSignal): Promise<void> {
    for (let tries = 0; this.answer === undefined && !this.toldHeld && !stop?.aborted; tries++) {
      await sleep(random.between(20, Math.min(100 * 2 ** tries, 1500)));
      await this.send(this.anyServer(random));
    }
  }

  /** The less busy of two, as a load balancer would pick. A stopped server still gets some. */
  anyServer(random: Random): Member {
    const up = this.#rig.servers.filter(({ pool }) => pool !== undefined);
    const [one, other] = [0, 1].map(() => random.pick(up.length > 0 ? up : this.#rig.servers)) as [Member, Member];
    return one.inFlight <= other.inFlight ? one : other;
  }

  /** One request. With `hangUpMs`, it does not wait for a slow answer. Never rejects. */
  async send(server: Member, hangUpMs?: number): Promise<void> {
    const { journal, tally } = this.#rig;
    const { key } = this.payment;
    const sentAt = now();
    if (server.pool === undefined) return;
    let outcome: string;
    let text: string;
    server.inFlight++;
    try {
      const { statusCode, headers, body } = await server.pool.request({
        method: "POST",
        path: `/${kindNameOf(key)}`,
        headers: { "content-type": "application/json", "idempotency-key": key },
        body: JSON.stringify(this.payment),
        headersTimeout: PATIENT_MS,
        signal: hangUpMs === undefined ? undefined : AbortSignal.timeout(hangUpMs),
      });
      text = `${statusCode} ${await body.text()}`;
      outcome = this.#hear(text, headers["idempotent-replayed"]);
    } catch (error) {
      text = String((error as { code?: unknown }).code);
      outcome = "no answer";
    }
    server.inFlight--;
    if (text !== "ECONNREFUSED") tally.request(outcome);
    journal.note(key, `client, ${now() - sentAt} ms after asking ${server.name}: ${outcome}: ${text}`);
  }

  #hear(text: string, replayed: unknown): string {
    const { journal } = this.#rig;
    const { key } = this.payment;
    const code = replayed === undefined ? (/"code":"(\w+)"/.exec(text)?.[1] ?? "unreadable") : undefined;
    if (code === "held" && kindOf(key).recover === "hold") this.toldHeld = true;
    else if (code !== undefined && !PASSING.includes(code)) journal.violate("no unexpected error", key, text);
    if (code !== undefined) return code;

    this.answer ??= text;
    if (text !== this.answer) journal.violate("a key's answers agree", key, `${this.answer}, and then ${text}`);
    if (replayed === "true") return "replay";
    if (this.#toldFirst) journal.violate("a key's answers agree", key, "two answers each claimed to be the first");
    this.#toldFirst = true;
    return "first answer";
  }
}
