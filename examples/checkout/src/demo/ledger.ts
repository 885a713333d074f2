import assert from "node:assert/strict";
import type { Charge } from "@orpheus/test-support/provider";
import type { Payment } from "./service.ts";

/** Prints both sides' books, and throws unless they hold exactly what the tour should have left. */
export function checkLedger(ledger: Charge[], payments: Payment[]): void {
  console.log("\nThe provider's ledger");
  console.table(ledger, ["id", "amount", "key"]);
  console.log("The service's payments table");
  console.table(payments);

  assert.deepEqual(
    ledger.map(({ amount }) => amount),
    [1999, 4500, 12_000],
  );
  assert.deepEqual(payments, [
    { order_id: "order-1", amount: 1999, status: "paid", charge_id: ledger[0]?.id },
    { order_id: "order-2", amount: 4500, status: "paid", charge_id: ledger[1]?.id },
    { order_id: "order-3", amount: 800, status: "failed", charge_id: null },
    { order_id: "order-4", amount: 12_000, status: "paid", charge_id: ledger[2]?.id },
  ]);
  console.log("The books agree: three orders paid, each charged once.");
}
