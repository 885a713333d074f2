import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type OrderStatus, TERMINAL } from "../order/machine.ts";
import type { Token } from "../provider/tokens.ts";
import { startShop } from "../shop.ts";
import { checkSagaLedger, type Purchase } from "./saga-ledger.ts";

/** Only ends a tour that hangs. */
const PATIENCE_MS = 120_000;

/** Runs a shop of its own, on a database that it deletes, so that it sells none of your stock. */
export async function sagaTour(): Promise<void> {
  console.log("\nThe checkout saga: Order, Inventory and Payment, on embedded Postgres, talking by outbox and inbox.");
  const dataDir = await mkdtemp(join(tmpdir(), "orpheus-demo-"));
  try {
    const shop = await startShop({ database: { dataDir }, log: () => {} });
    await tour(shop.url).finally(shop.close);
  } finally {
    await rm(dataDir, { recursive: true });
  }
}

async function tour(url: string): Promise<void> {
  async function call<T>(path: string, body?: object, key = ""): Promise<T> {
    const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
    const response = await fetch(url + path, body && { method: "POST", headers, body: JSON.stringify(body) });
    assert.ok(response.ok, `${path} answered ${response.status}`);
    return response.json();
  }

  async function buy(sku: string, paymentToken: Token, sends = 1): Promise<Purchase> {
    const { cartId } = await call<{ cartId: string }>("/carts", { lines: [{ sku, quantity: 1 }] });
    const ids = new Set<string>();
    for (let sent = 0; sent < sends; sent++) {
      ids.add((await call<Purchase>("/checkout", { cartId, paymentToken }, `pay-${cartId}`)).orderId);
    }
    assert.equal(ids.size, 1);
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
      const order = await call<Purchase & { history: { status: OrderStatus }[] }>(`/orders/${[...ids][0]}`);
      if (!TERMINAL.includes(order.status)) continue;
      const path = order.history.map(({ status }) => status).join(" > ");
      console.log(
        `${path}${order.reason ? ` (${order.reason})` : ""}`.replace(/(.{1,95})(?: |$)/g, "   $1\n").trimEnd(),
      );
      return order;
    }
    throw new Error("An order did not end.");
  }

  console.log("\n8. A checkout that is sent twice makes one order");
  const twice = await buy("TSHIRT", "tok_ok", 2);
  console.log("\n9. A declined card: the stock is released, and only then is the order cancelled");
  const declined = await buy("TSHIRT", "tok_declined");
  console.log("\n10. The provider authorizes and its answer is lost; reconciliation asks");
  const doubted = await buy("TSHIRT", "tok_timeout_charged");
  console.log("\n11. Two buyers, one phone");
  const rivals = await Promise.all([buy("LAST-PHONE", "tok_ok"), buy("LAST-PHONE", "tok_ok")]);

  assert.deepEqual([twice.status, declined.status, doubted.status], ["COMPLETED", "CANCELLED", "COMPLETED"]);
  assert.deepEqual(rivals.map(({ status }) => status).sort(), ["CANCELLED", "COMPLETED"]);
  assert.deepEqual(await call("/stock/TSHIRT"), { onHand: 9998, reserved: 0, available: 9998 });
  assert.deepEqual(await call("/stock/LAST-PHONE"), { onHand: 0, reserved: 0, available: 0 });
  checkSagaLedger(await call("/provider/ledger"), [twice, declined, doubted, ...rivals]);
}
