import { NonRetryableError, RetryableError } from "@orpheus/core";
import { ConsecutiveBreaker, circuitBreaker, handleAll, isBrokenCircuitError } from "cockatiel";
import { z } from "zod";
import type { CallKind, Currency } from "../messages.ts";
import type { Environment } from "../platform/environment.ts";

export interface ProviderCall {
  readonly kind: CallKind;
  readonly orderId: string;
  readonly amount: number;
  readonly currency: Currency;
  readonly token: string | null;
}

const receipt = z.object({ id: z.string(), at: z.string() });
export type Receipt = z.infer<typeof receipt>;

/** All that Payment knows of the provider. To use a real one, replace this file. */
export interface Gateway {
  call(call: ProviderCall, key: string, signal: AbortSignal): Promise<Receipt>;
  /** What the provider did under a key, if anything. */
  find(key: string, signal: AbortSignal): Promise<Receipt | undefined>;
}

export function createGateway(url: () => string, { tuning, log }: Environment): Gateway {
  const breaker = circuitBreaker(handleAll, {
    breaker: new ConsecutiveBreaker(tuning.breakerFailures),
    halfOpenAfter: tuning.breakerOpenMs,
  });
  breaker.onBreak(() => log("payment: the breaker is open"));
  breaker.onReset(() => log("payment: the breaker is closed"));

  /** A decline is the provider working, so it does not count against the breaker. */
  async function request(path: string, init: RequestInit): Promise<unknown> {
    try {
      return await breaker.execute(async () => {
        const response = await fetch(`${url()}${path}`, init);
        const body = await response.text();
        const { ok, status } = response;
        if (ok) return JSON.parse(body);
        if (status === 402) return "declined";
        // Orpheus reads the status: after a 429 nothing happened, and after a 5xx nobody knows.
        throw Object.assign(new Error(`The provider answered ${status}.`), { status, code: `http_${status}` });
      });
    } catch (error) {
      if (!isBrokenCircuitError(error)) throw error;
      throw new RetryableError("The breaker is open, so nothing was sent.", { retryAfterMs: tuning.breakerOpenMs });
    }
  }

  return {
    async call(call, key, signal) {
      const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
      const answer = await request("/calls", { method: "POST", headers, body: JSON.stringify(call), signal });
      if (answer !== "declined") return receipt.parse(answer);
      throw new NonRetryableError("The provider declined.", { code: "declined", status: 402 });
    },
    // An empty list, and never a 404: a wrong URL must not read as "nothing was charged".
    find: async (key, signal) => z.array(receipt).parse(await request(`/calls?key=${key}`, { signal }))[0],
  };
}
