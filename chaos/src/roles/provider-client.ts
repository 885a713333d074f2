import type { Outcome } from "@orpheus/core";
import { type Dispatcher, Pool } from "undici";
import type { Kind, Movement, Payment } from "../payment.ts";
import { config } from "./role.ts";

export type Order = Payment & { readonly type: Movement["type"] };

export interface Call {
  readonly providerKey: string;
  readonly signal?: AbortSignal;
}

export interface Made {
  readonly id: string;
}

/** It has a `status` and nothing else, so the library's default classification decides what it means. */
export class ProviderError extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`The provider answered ${status}.`);
    this.status = status;
  }
}

const pool = new Pool(config.provider as string, { keepAliveTimeout: 60_000 });

async function exchange(options: Dispatcher.RequestOptions): Promise<Made> {
  const { statusCode, body } = await pool.request(options);
  const made = (await body.json()) as Made;
  if (statusCode !== 200) throw new ProviderError(statusCode);
  return made;
}

/** Only `"retry"` gets the endpoint that honours keys. */
export function send(recover: Kind["recover"], order: Order, { providerKey, signal }: Call): Promise<Made> {
  const path = recover === "retry" ? "/keyed" : "/plain";
  const headers = { "idempotency-key": providerKey };
  return exchange({ method: "POST", path, headers, body: JSON.stringify(order), signal });
}

export async function lookUp(order: Order, { providerKey, signal }: Call): Promise<Outcome<Made>> {
  const headers = { "idempotency-key": providerKey, "x-order": JSON.stringify(order) };
  try {
    return { outcome: "succeeded", result: await exchange({ method: "GET", path: "/", headers, signal }) };
  } catch (error) {
    const { status } = error as ProviderError;
    if (status === 404) return { outcome: "not-found" };
    if (status === 402) return { outcome: "failed", error };
    throw error;
  }
}
