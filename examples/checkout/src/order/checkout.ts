import type { Operation } from "@orpheus/core";
import { z } from "zod";
import { refusal } from "../platform/http.ts";
import type { Service } from "../platform/service.ts";
import { TOKENS } from "../provider/tokens.ts";
import { identifier } from "./carts.ts";
import type { OrderStatus } from "./machine.ts";
import { apply } from "./orchestrator.ts";
import type { OrderTables } from "./schema.ts";

const checkoutRequest = z.strictObject({ cartId: identifier, paymentToken: z.enum(TOKENS).default("tok_ok") });

export interface Placed {
  readonly orderId: string;
  readonly status: OrderStatus;
}

/** One transaction: the key's record, the order and its first command. The scope is the customer. */
export function defineCheckout(service: Service<OrderTables>): Operation<z.input<typeof checkoutRequest>, Placed> {
  return service.orpheus.define("checkout", {
    input: checkoutRequest,
    preRpc: async (phase): Promise<Placed> => {
      const { tx, input, scope } = phase;
      // Two tabs have two keys, so they take turns on the cart. A unique index stands behind this.
      const cart = await tx
        .selectFrom("carts")
        .selectAll()
        .where("id", "=", input.cartId)
        .where("customer_id", "=", scope)
        .forUpdate()
        .executeTakeFirst();
      if (cart === undefined) throw refusal(404, "unknown_cart", "cartId", "You have no such cart.");
      const live = await tx
        .selectFrom("orders")
        .select("id as orderId")
        .where("cart_id", "=", cart.id)
        .where("stage", "not in", ["CANCELLED", "EXPIRED"])
        .executeTakeFirst();
      if (live !== undefined) throw refusal(409, "cart_checked_out", "cartId", "This cart has an order already.", live);

      const { id: cart_id, lines, ...rest } = cart;
      const order = await tx
        .insertInto("orders")
        .values({ ...rest, cart_id, lines: JSON.stringify(lines), payment_token: input.paymentToken })
        .returningAll()
        .executeTakeFirstOrThrow();
      await tx.insertInto("history").values({ order_id: order.id, status: order.status, event: "placed" }).execute();
      await apply(service.within(phase), order, "placed", service.env.tuning);
      await service.env.checkpoint("checkout:before-commit", order.id);
      return { orderId: order.id, status: "INVENTORY_PENDING" };
    },
  });
}
