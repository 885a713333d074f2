import { parse } from "../platform/http.ts";
import type { Service } from "../platform/service.ts";
import { dayQuery, SETTLED_KINDS } from "../settlement/entry.ts";
import type { PaymentTables } from "./schema.ts";

/** Payment's side of a day's settlement. */
export function addMovementRoutes({ routes, store }: Service<PaymentTables>): void {
  routes.get("/operations/movements", async (request, response) => {
    const { from, to } = parse(dayQuery, request.query);
    const rows = await store.db
      .selectFrom("movements")
      .select(["provider_id as id", "order_id as orderId", "kind", "amount", "currency"])
      .where("at", ">=", from)
      .where("at", "<", to)
      .where("kind", "in", SETTLED_KINDS)
      .orderBy("at")
      .execute();
    response.json(rows.map((row) => ({ ...row, amount: Number(row.amount) })));
  });
}
