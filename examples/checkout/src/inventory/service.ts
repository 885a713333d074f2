import type { Environment } from "../platform/environment.ts";
import { refusal } from "../platform/http.ts";
import { Service } from "../platform/service.ts";
import { change, expireHolds, extend, reserve } from "./reservations.ts";
import { type InventoryTables, migrations } from "./schema.ts";

export async function openInventory(env: Environment): Promise<Service<InventoryTables>> {
  const { tuning, checkpoint } = env;
  const service = await Service.open<InventoryTables>("inventory", env, migrations);

  service.consume("inventory.reserve", (work, command) => reserve(work, command, tuning.holdMs));
  service.consume("inventory.extend", (work, { orderId }) => extend(work, orderId, tuning));
  for (const event of ["confirm", "release", "restock"] as const) {
    service.consume(`inventory.${event}`, (work, { orderId }) => change(work, orderId, event));
  }

  service.sweeps.push(() =>
    service.transaction(async (work) => {
      const expired = await expireHolds(work, tuning.batchSize);
      for (const orderId of expired) await checkpoint("expiry:before-commit", orderId);
      return expired.length === tuning.batchSize;
    }),
  );

  service.routes.get("/stock/:sku", async ({ params: { sku } }, response) => {
    const query = service.store.db.selectFrom("stock").select(["on_hand as onHand", "reserved"]).where("sku", "=", sku);
    // Postgres refuses text that holds a NUL.
    const stock = sku.includes("\0") ? undefined : await query.executeTakeFirst();
    if (stock === undefined) throw refusal(404, "unknown_sku", "sku", "There is no such product.");
    response.json({ ...stock, available: stock.onHand - stock.reserved });
  });
  return service;
}
