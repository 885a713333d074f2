import { sql } from "kysely";
import type { Payload } from "../messages.ts";
import type { Tuning } from "../platform/environment.ts";
import type { Work } from "../platform/service.ts";
import { after, now } from "../platform/time.ts";
import { type Move, type ReservationEvent, transition } from "./machine.ts";
import type { InventoryTables, Reservation } from "./schema.ts";
import { hold, shift } from "./stock.ts";

type InventoryWork = Work<InventoryTables>;

const NEWS = {
  ACTIVE: "inventory.reserved",
  CONFIRMED: "inventory.confirmed",
  RELEASED: "inventory.released",
  EXPIRED: "inventory.expired",
} as const;

function announce({ send }: InventoryWork, reservation: Pick<Reservation, "order_id" | "status" | "short_sku">): void {
  const { order_id: orderId, status, short_sku } = reservation;
  send(short_sku === null ? NEWS[status] : "inventory.rejected", { orderId });
}

function lock({ tx }: InventoryWork, orderId: string): Promise<Reservation> {
  return tx
    .selectFrom("reservations")
    .selectAll()
    .where("order_id", "=", orderId)
    .forUpdate()
    .executeTakeFirstOrThrow();
}

/** An order gets one answer for good: a repeat never holds stock that has come back meanwhile. */
export async function reserve(
  work: InventoryWork,
  command: Payload<"inventory.reserve">,
  holdMs: number,
): Promise<void> {
  const { tx } = work;
  const { orderId, lines } = command;
  const created = await tx
    .insertInto("reservations")
    .values({ order_id: orderId, status: "ACTIVE", lines: JSON.stringify(lines), expires_at: after(holdMs) })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (created === undefined) return announce(work, await lock(work, orderId));

  const short_sku = await hold(tx, lines);
  if (short_sku === undefined) return announce(work, created);
  await tx.updateTable("reservations").set({ status: "RELEASED", short_sku }).where("order_id", "=", orderId).execute();
  announce(work, { ...created, short_sku });
}

export async function extend(work: InventoryWork, orderId: string, { holdMs, maxHoldMs }: Tuning): Promise<void> {
  await work.tx
    .updateTable("reservations")
    .set({ expires_at: sql`greatest(expires_at, least(${after(holdMs)}, ${after(maxHoldMs, sql`created_at`)}))` })
    .where("order_id", "=", orderId)
    .where("status", "=", "ACTIVE")
    .execute();
}

export async function change(work: InventoryWork, orderId: string, event: ReservationEvent): Promise<void> {
  // A command that overtakes its reserve leaves this row, so that the reserve holds nothing.
  await work.tx
    .insertInto("reservations")
    .values({ order_id: orderId, status: "RELEASED", lines: "[]", expires_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const reservation = await lock(work, orderId);
  const move = transition(reservation.status, event);
  if (move === undefined) announce(work, reservation);
  else await moveAll(work, [reservation], move);
}

/** Claims a batch, so several workers can run. A hold that is being confirmed is locked, and so is passed over. */
export async function expireHolds(work: InventoryWork, batchSize: number): Promise<string[]> {
  const overdue = await work.tx
    .selectFrom("reservations")
    .selectAll()
    .where("status", "=", "ACTIVE")
    .where("expires_at", "<=", now)
    .orderBy("expires_at")
    .limit(batchSize)
    .forUpdate()
    .skipLocked()
    .execute();
  if (overdue.length > 0) await moveAll(work, overdue, transition("ACTIVE", "expire") as Move);
  return overdue.map(({ order_id }) => order_id);
}

async function moveAll(work: InventoryWork, reservations: readonly Reservation[], move: Move): Promise<void> {
  const ids = reservations.map(({ order_id }) => order_id);
  await work.tx.updateTable("reservations").set({ status: move.to }).where("order_id", "in", ids).execute();
  await shift(
    work.tx,
    reservations.flatMap(({ lines }) => lines),
    move,
  );
  for (const reservation of reservations) announce(work, { ...reservation, status: move.to });
}
