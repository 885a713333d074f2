import { createInbox } from "@orpheus/pg-adapter";
import express, { type Router } from "express";
import type Stripe from "stripe";
import { z } from "zod";
import type { Instance } from "./database.ts";

export function stripeWebhook(orpheus: Instance, stripe: Stripe, secret: string): Router {
  const events = createInbox(orpheus, "stripe-events", {
    input: z.object({
      id: z.string(),
      status: z.string(),
      metadata: z.object({ order: z.string(), attempt: z.string() }),
    }),
    // Events come in any order, so each moves only its own attempt, and only forwards.
    handle: ({ tx, input: { id, status, metadata } }) =>
      tx
        .updateTable("orders")
        .set({ status: status === "succeeded" ? "paid" : "open", payment_id: id })
        .where((eb) => eb.and({ id: metadata.order, attempt_key: metadata.attempt, status: "paying" }))
        .execute(),
  });

  // The signature covers the exact bytes, so this goes before any `express.json()`.
  return express.Router().post("/", express.raw({ type: "application/json" }), async (req, res) => {
    let event: Stripe.Event;
    try {
      event = stripe.webhooks.constructEvent(req.body, req.get("stripe-signature") ?? "", secret);
    } catch {
      return void res.sendStatus(400);
    }
    // Not `payment_failed`: the customer can still pay that intent, so its order must not reopen.
    if (event.type !== "payment_intent.succeeded" && event.type !== "payment_intent.canceled") {
      return void res.sendStatus(204);
    }
    const intent = event.data.object;
    if (intent.metadata.order !== undefined) await events.receive({ id: event.id, payload: intent });
    res.sendStatus(204);
  });
}
