import { OrpheusError } from "@orpheus/core";
import type { Insertable } from "kysely";
import { type CallKind, callKind, MESSAGES } from "../messages.ts";
import type { Environment } from "../platform/environment.ts";
import { Service, type Work } from "../platform/service.ts";
import { createGateway } from "./gateway.ts";
import { news } from "./machine.ts";
import { addMovementRoutes } from "./movements.ts";
import { type Call, defineCall, refOf } from "./operations.ts";
import { apply } from "./payments.ts";
import { migrations, type PaymentTables } from "./schema.ts";

export interface PaymentService extends Service<PaymentTables> {
  /** For an operator, who can `resolve` one that is in doubt. */
  readonly calls: Readonly<Record<CallKind, Call>>;
  /** For an operator: the provider refused the void or the refund, and the money has been returned some other way. */
  undoneByHand(orderId: string): Promise<void>;
}

export async function openPayment(env: Environment, providerUrl: () => string): Promise<PaymentService> {
  const service = await Service.open<PaymentTables>("payment", env, migrations);
  const { orpheus } = service;
  const gateway = createGateway(providerUrl, env);
  const entries = callKind.options.map((kind) => [kind, defineCall(service, gateway, kind)]);
  const calls = Object.fromEntries(entries) as PaymentService["calls"];

  service.consume("payment.authorize", (work, { orderId, ...terms }) =>
    request(work, { order_id: orderId, ...terms, goal: "authorize" }),
  );
  service.consume("payment.capture", (work, { orderId }) => apply(work, orderId, { goal: "capture" }));
  // An undo that overtakes its authorization creates the payment, which is then never sent.
  service.consume("payment.undo", (work, { orderId, ...terms }) =>
    request(work, { order_id: orderId, ...terms, goal: "undo" }),
  );

  service.subscribe("payment.call", {
    async receive({ payload }) {
      const { orderId, kind } = MESSAGES["payment.call"].payload.parse(payload);
      const ref = refOf(orderId, kind);
      try {
        return { duplicate: (await calls[kind].run({ ...ref, input: { orderId } })).replayed };
      } catch (error) {
        // Once there is a record, the worker takes it to its end, and the message has done its job.
        if ((await orpheus.inspect(ref)) === undefined) throw error;
        return { duplicate: false };
      }
    },
  });

  service.subscribe("payment.abandon", {
    async receive({ payload }) {
      const { orderId } = MESSAGES["payment.abandon"].payload.parse(payload);
      await orpheus
        .cancel(refOf(orderId, "authorize"), { by: "payment", why: "the order was called off" })
        .catch((error) => {
          // It is running, in doubt or done. If it turns out authorized, it is voided then.
          if (!(error instanceof OrpheusError && error.status === 409)) throw error;
        });
      return { duplicate: false };
    },
  });

  addMovementRoutes(service);
  const undoneByHand = (orderId: string): Promise<void> =>
    service.transaction(async (work) => {
      if (news(await apply(work, orderId, { undoneByHand: true })) !== "payment.undone") {
        throw new Error("The provider has refused no void or refund of this payment.");
      }
    });
  return Object.assign(service, { calls, undoneByHand });
}

async function request(work: Work<PaymentTables>, payment: Insertable<PaymentTables["payments"]>): Promise<void> {
  await work.tx
    .insertInto("payments")
    .values(payment)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await apply(work, payment.order_id, { goal: payment.goal });
}
