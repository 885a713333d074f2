import assert from "node:assert/strict";
import type { OrderStatus, Reason } from "../order/machine.ts";

export interface Purchase {
  readonly orderId: string;
  readonly status: OrderStatus;
  readonly reason?: Reason;
  readonly amount: number;
}

interface Line {
  readonly orderId: string;
  readonly kind: string;
  readonly amount: number;
}

/** Prints the ledger, and throws unless it holds one authorization and one capture of each completed order, and no more. */
export function checkSagaLedger(ledger: readonly Line[], purchases: readonly Purchase[]): void {
  console.log("\nThe provider's ledger");
  console.table(ledger);
  const expected = purchases
    .filter(({ status }) => status === "COMPLETED")
    .flatMap(({ orderId, amount }) => ["authorize", "capture"].map((kind) => ({ orderId, kind, amount })));
  assert.deepEqual(ledger, expected);
  console.log("The books agree: each completed order was captured once, and no other was charged.");
}
