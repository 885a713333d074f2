import { route } from "@orpheus/express-middleware";
import { jsonArrayFrom } from "kysely/helpers/postgres";
import { z } from "zod";
import { customerOf, refusal } from "../platform/http.ts";
import type { Service } from "../platform/service.ts";
import { createCart } from "./carts.ts";
import { defineCheckout } from "./checkout.ts";
import type { OrderTables } from "./schema.ts";

export function addOrderRoutes(service: Service<OrderTables>): void {
  const { routes, store, env } = service;

  routes.post("/carts", async (request, response) => {
    response.status(201).json({ cartId: await createCart(store.db, customerOf(request), request.body ?? {}) });
  });

  routes.post(
    "/checkout",
    route(defineCheckout(service), {
      scope: customerOf,
      status: 202,
      headers: ({ orderId }) => ({ Location: `/orders/${orderId}` }),
      body: async (placed) => {
        await env.checkpoint("checkout:after-commit", placed.orderId);
        return placed;
      },
    }),
  );

  routes.get("/orders/:id", async (request, response) => {
    const { id } = request.params;
    const query = store.db
      .selectFrom("orders")
      .select((row) => [
        "id as orderId",
        "status",
        "reason",
        "amount",
        "currency",
        jsonArrayFrom(
          row.selectFrom("history").select(["status", "event", "at"]).where("order_id", "=", id).orderBy("history.id"),
        ).as("history"),
      ])
      .where("id", "=", id)
      .where("customer_id", "=", customerOf(request));
    const order = z.uuid().safeParse(id).success ? await query.executeTakeFirst() : undefined;
    // The same answer for a stranger's order as for none.
    if (order === undefined) throw refusal(404, "unknown_order", "id", "You have no such order.");
    response.set("Cache-Control", "no-store");
    response.json({ ...order, amount: Number(order.amount), reason: order.reason ?? undefined });
  });
}
