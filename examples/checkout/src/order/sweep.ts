import type { Service } from "../platform/service.ts";
import { after, now } from "../platform/time.ts";
import { apply, sendCommand } from "./orchestrator.ts";
import type { OrderTables } from "./schema.ts";

/** Repairs an overdue order, sends its command again, or gives it to a person. It reads only Order's own rows. */
export function sweepStuckOrders(service: Service<OrderTables>): Promise<boolean> {
  const { tuning } = service.env;
  return service.transaction(async (work) => {
    const orders = await work.tx
      .selectFrom("orders")
      .selectAll()
      .where("due_at", "<=", now)
      .orderBy("due_at")
      .limit(tuning.batchSize)
      .forUpdate()
      .skipLocked()
      .execute();
    for (const order of orders) {
      const exhausted = order.resends >= tuning.maxResends;
      if (await apply(work, order, exhausted ? "unanswered" : "overdue", tuning)) continue;
      if (!exhausted) sendCommand(work, order);
      await work.tx
        .updateTable("orders")
        .set(exhausted ? { due_at: null } : { resends: order.resends + 1, due_at: after(tuning.resendMs) })
        .where("id", "=", order.id)
        .execute();
    }
    return orders.length === tuning.batchSize;
  });
}
