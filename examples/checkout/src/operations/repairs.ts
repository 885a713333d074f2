import { createHash, timingSafeEqual } from "node:crypto";
import { Router } from "express";
import { NoResultError } from "kysely";
import { z } from "zod";
import { change } from "../inventory/reservations.ts";
import type { InventoryTables } from "../inventory/schema.ts";
import { parse, refusal } from "../platform/http.ts";
import type { Service } from "../platform/service.ts";
import type { Watched } from "./report.ts";

type Repairable = Watched & { readonly inventory: Service<InventoryTables> | undefined };

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** The runbooks' actions. With no token, nobody may call them. */
export function repairRoutes({ env, order, inventory, payment, services }: Repairable, token?: string): Router {
  const routes = Router();

  /** `act` returns false if the state of things does not allow it. */
  function repair(path: string, act: (id: string) => Promise<unknown>, whyNot = ""): void {
    routes.post(`/operations/${path}`, async (request, response) => {
      const given = digest(request.get("Authorization") ?? "");
      if (token === undefined || !timingSafeEqual(given, digest(`Bearer ${token}`))) {
        throw refusal(403, "forbidden", "Authorization", "Expected `Bearer` and this process's OPERATOR_TOKEN.");
      }
      const { id } = parse(z.object({ id: z.uuid() }), request.params);
      const done = await act(id).catch((error: unknown) => {
        throw error instanceof NoResultError ? refusal(404, "not_found", "id", "There is no such order here.") : error;
      });
      if (done === false) throw refusal(409, "not_allowed", "id", whyNot);
      env.log(`operator: ${request.path}`);
      response.sendStatus(204);
    });
  }

  if (order !== undefined) {
    repair("orders/:id/resend", order.resend);
    repair("orders/:id/cancel", order.cancel, "It is paid for, has ended, or is being called off already.");
  }
  if (payment !== undefined) {
    const refused = payment.store.db
      .selectFrom("payments")
      .select("refused")
      .where("refused", "in", ["void", "refund"]);
    repair(
      "payments/:id/undone-by-hand",
      async (id) => (await refused.where("order_id", "=", id).execute()).length > 0 && payment.undoneByHand(id),
      "The provider has refused no void or refund of such a payment.",
    );
  }
  if (inventory !== undefined) {
    for (const event of ["release", "restock"] as const) {
      repair(`reservations/:id/${event}`, (id) =>
        inventory.transaction(async (work) => {
          // A command would leave a row for an order that it does not know. A mistyped id must not.
          await work.tx
            .selectFrom("reservations")
            .select("status")
            .where("order_id", "=", id)
            .executeTakeFirstOrThrow();
          await change(work, id, event);
        }),
      );
    }
  }
  repair(
    "dead-letters/:id/replay",
    async (id) => (await Promise.all(services.map(({ outbox }) => outbox.replay([id])))).flat().length > 0,
    "No service in this process has such a dead letter.",
  );
  return routes;
}
