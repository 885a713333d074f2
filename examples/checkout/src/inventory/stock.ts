import { sql, type Transaction } from "kysely";
import type { Line } from "../messages.ts";
import type { Shift } from "./machine.ts";
import type { InventoryTables } from "./schema.ts";

type Tx = Transaction<InventoryTables>;

/** One entry for each SKU. Every transaction locks stock in this order, so none can deadlock. */
function inLockOrder(lines: readonly Line[]): [sku: string, quantity: number][] {
  const totals = new Map<string, number>();
  for (const { sku, quantity } of lines) totals.set(sku, (totals.get(sku) ?? 0) + quantity);
  return [...totals].sort(([one], [other]) => (one < other ? -1 : 1));
}

/** Holds every line or none. Returns the SKU that ran short, if one did. */
export async function hold(tx: Tx, lines: readonly Line[]): Promise<string | undefined> {
  await sql`savepoint hold`.execute(tx);
  for (const [sku, quantity] of inLockOrder(lines)) {
    const { numUpdatedRows } = await tx
      .updateTable("stock")
      .set({ reserved: sql`reserved + ${quantity}` })
      .where("sku", "=", sku)
      .where(sql`on_hand - reserved`, ">=", quantity)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) {
      await sql`rollback to savepoint hold`.execute(tx);
      return sku;
    }
  }
  return undefined;
}

export async function shift(tx: Tx, lines: readonly Line[], { onHand, reserved }: Shift): Promise<void> {
  for (const [sku, quantity] of inLockOrder(lines)) {
    await tx
      .updateTable("stock")
      .set({ on_hand: sql`on_hand + ${onHand * quantity}`, reserved: sql`reserved + ${reserved * quantity}` })
      .where("sku", "=", sku)
      .execute();
  }
}
