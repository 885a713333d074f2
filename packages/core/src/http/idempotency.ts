interface Attempt {
  readonly key: string;
  readonly providerKey: string;
  readonly isRetry: boolean;
  readonly signal: AbortSignal;
}

/** `request.idempotency`, for a handler under `idempotent()`. Getters, because most handlers read none of it. */
export class Idempotency {
  readonly #attempt: Attempt;
  /** Says that nothing happened: this response is not stored, and the key may run again. Call it before responding. */
  readonly release: () => void;

  constructor(attempt: Attempt, release: () => void) {
    this.#attempt = attempt;
    this.release = release;
  }

  get key(): string {
    return this.#attempt.key;
  }

  /** The idempotency key to give the provider. It is the same on every attempt. */
  get providerKey(): string {
    return this.#attempt.providerKey;
  }

  get isRetry(): boolean {
    return this.#attempt.isRetry;
  }

  /** Aborts at `maxRunMs`. A client that hangs up does not abort it. */
  get signal(): AbortSignal {
    return this.#attempt.signal;
  }
}
