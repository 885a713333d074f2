/** A pause and a late effect can add up, so `settleMs` covers both, with room for a loaded machine. */
export const TIMES = { rpcTimeoutMs: 500, leaseMs: 1000, settleMs: 4000 };
export const PAUSE_MS = [1200, 1700] as const;
export const LATE_MS = [600, 1200] as const;

export interface Kind {
  readonly via: "route" | "idempotent" | "saga";
  readonly recover: "retry" | "ask" | "hold";
  /** Out of 100 keys. */
  readonly share: number;
  /** Its client sends one request and never comes back, so only a worker can finish it. */
  readonly abandoned?: boolean;
}

/** Each is an operation, and the path that serves it. */
export const KINDS = {
  "route-retry": { via: "route", recover: "retry", share: 22 },
  "route-ask": { via: "route", recover: "ask", share: 22 },
  "route-hold": { via: "route", recover: "hold", share: 14 },
  "route-abandoned": { via: "route", recover: "ask", share: 2, abandoned: true },
  "idempotent-retry": { via: "idempotent", recover: "retry", share: 10 },
  "idempotent-ask": { via: "idempotent", recover: "ask", share: 10 },
  "idempotent-hold": { via: "idempotent", recover: "hold", share: 10 },
  "saga-retry": { via: "saga", recover: "retry", share: 3 },
  "saga-ask": { via: "saga", recover: "ask", share: 3 },
  "saga-hold": { via: "saga", recover: "hold", share: 3 },
  "saga-abandoned": { via: "saga", recover: "retry", share: 1, abandoned: true },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

/** A request's body. */
export interface Payment {
  /** The kind's name, a dot and a serial number. */
  readonly key: string;
  readonly amount: number;
  readonly declined?: boolean;
  /** Fails a saga's last step, so that its charge must be refunded. */
  readonly soldOut?: boolean;
  /** Stops the first server between its lease check and its socket write. */
  readonly freezes?: boolean;
}

export function kindNameOf(key: string): KindName {
  return key.slice(0, key.indexOf(".")) as KindName;
}

export function kindOf(key: string): Kind {
  return KINDS[kindNameOf(key)];
}

/** A line of the provider's ledger. It names the client's key, so it does not depend on `providerKey` being right. */
export interface Movement {
  readonly id: string;
  readonly key: string;
  readonly type: "charge" | "refund";
  readonly amount: number;
  readonly at: number;
}

/** Milliseconds on a clock that every process shares, and that no skew touches. */
export function now(): number {
  return Number(process.hrtime.bigint() / 1_000_000n);
}
