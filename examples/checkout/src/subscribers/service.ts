import type { Environment } from "../platform/environment.ts";
import type { Migrations } from "../platform/migrate.ts";
import { Service } from "../platform/service.ts";

export interface SubscriberTables {
  shipments: { order_id: string; lines: string };
  /** A mailer would send these. The example sends no mail. */
  emails: { order_id: string; customer_id: string; subject: string };
}

/** The inbox stops a repeated message. The keys stop a second message about the same order, which a sweep may send. */
const migrations: Migrations = {
  "001-subscribers": `
    create table shipments (order_id uuid primary key, lines jsonb not null);
    create table emails (order_id uuid primary key, customer_id text not null, subject text not null);`,
};

/** Shipping and email. Each has its own inbox, so one that fails holds up neither the other nor the payment. */
export async function openSubscribers(env: Environment): Promise<Service<SubscriberTables>> {
  const service = await Service.open<SubscriberTables>("subscribers", env, migrations);
  service.consume(
    "order.confirmed",
    async ({ tx, send }, { orderId, lines }) => {
      await tx
        .insertInto("shipments")
        .values({ order_id: orderId, lines: JSON.stringify(lines) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      send("shipment.created", { orderId });
    },
    "shipping",
  );
  service.consume(
    "order.confirmed",
    ({ tx }, { orderId, customerId }) =>
      tx
        .insertInto("emails")
        .values({ order_id: orderId, customer_id: customerId, subject: `Your order ${orderId} is confirmed` })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    "email",
  );
  return service;
}
