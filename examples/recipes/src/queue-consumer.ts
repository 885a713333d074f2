import { type Operation, OrpheusError } from "@orpheus/core";

/** What any broker gives a consumer. */
export interface Delivery {
  /** The producer chose `payoutId`. A broker's own id changes if the producer sends twice. */
  body: { payoutId: string; accountId: string; cents: number };
  ack(): void;
  retry(afterMs: number): void;
  deadLetter(code: string): void;
}

export async function consume(payout: Operation<{ cents: number }>, delivery: Delivery): Promise<void> {
  const { payoutId, accountId, cents } = delivery.body;
  try {
    await payout.run({ scope: accountId, key: payoutId, input: { cents } });
  } catch (error) {
    // The message may be sound, and the fault ours.
    if (!(error instanceof OrpheusError) || error.status >= 500 || error.retryable) {
      return delivery.retry((error as OrpheusError).retryAfterMs ?? 10_000);
    }
    // Only a stored failure has `replayed`. It is the answer, and `onFailure` has dealt with it.
    if (error.replayed === undefined) return delivery.deadLetter(error.code);
  }
  delivery.ack();
}
