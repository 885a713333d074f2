import express from "express";
import Stripe from "stripe";
import { serve } from "./setup.ts";

type Answer = [status: number, body: object];

/** The little of Stripe's API that the recipes call, and the real SDK pointed at it. It honours keys, as Stripe does. */
export async function startStripe() {
  const intents: Record<string, unknown>[] = [];
  const refunds: object[] = [];
  const answers = new Map<unknown, Answer>();
  /** `beforeAnswer` runs once the money has moved. If it returns true, the answer is a 500. */
  const hooks: { beforeAnswer?: () => unknown } = {};
  const app = express().use(express.urlencoded({ extended: true }));

  const post = (path: string, act: (body: Record<string, string>) => Answer) =>
    app.post(path, async (req, res) => {
      const key = req.get("idempotency-key");
      const [status, body] = answers.get(key) ?? act(req.body);
      answers.set(key, [status, body]);
      const hook = hooks.beforeAnswer;
      hooks.beforeAnswer = undefined;
      if ((await hook?.()) === true) res.status(500).json({ error: { type: "api_error" } });
      else res.status(status).json(body);
    });

  post("/v1/payment_intents", ({ payment_method, amount, metadata }) => {
    if (payment_method === "pm_card_chargeDeclined") {
      return [402, { error: { type: "card_error", code: "card_declined", decline_code: "generic_decline" } }];
    }
    const id = `pi_${intents.length + 1}`;
    const status = payment_method === "pm_card_threeDSecure2Required" ? "requires_action" : "succeeded";
    const intent = { id, status, amount: Number(amount), metadata, client_secret: `${id}_secret_x` };
    intents.push(intent);
    return [200, intent];
  });
  post("/v1/refunds", (body) => [200, { id: `re_${refunds.push(body)}` }]);
  app.get("/v1/payment_intents/:id", (req, res) => res.json(intents.find(({ id }) => id === req.params.id)));

  const { port } = await serve(app);
  const stripe = new Stripe("sk_test_simulated", { host: "127.0.0.1", port, protocol: "http", telemetry: false });
  return { stripe, intents, refunds, hooks };
}
