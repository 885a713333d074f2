import type { Operation, Orpheus } from "@orpheus/core";
import { idempotent, route } from "@orpheus/express-middleware";
import express from "express";
import { expectTypeOf, test } from "vitest";

declare const orpheus: Orpheus;
declare const charge: Operation<{ orderId: string; amount: number }, { id: string }>;
const scope = "shop";

test("scope and recover have no default", () => {
  // @ts-expect-error scope is missing
  route(charge, { status: 201 });
  // @ts-expect-error scope is missing
  idempotent(orpheus, { recover: "hold" });
  // @ts-expect-error recover is missing
  idempotent(orpheus, { scope });
  // @ts-expect-error recover must supply a response
  idempotent(orpheus, { scope, recover: async () => ({ outcome: "succeeded", result: { id: "ch_1" } }) });
  idempotent(orpheus, {
    scope,
    recover: async ({ input }) => ({ outcome: "succeeded", result: { status: 201, body: input.path } }),
  });
});

test("route's options know the operation's input and value", () => {
  route(charge, {
    scope: (req) => req.get("x-user"),
    input: (req) => ({ orderId: req.params.id, amount: req.body.amount }),
    body: (value) => expectTypeOf(value).toEqualTypeOf<{ id: string }>(),
  });
  // @ts-expect-error amount is missing
  route(charge, { scope, input: (req) => ({ orderId: req.params.id }) });
});

test("the handlers after it keep their params", () => {
  express().post("/orders/:id", idempotent(orpheus, { scope, recover: "hold" }), (req) => {
    expectTypeOf(req.params.id).toEqualTypeOf<string>();
    expectTypeOf(req.idempotency?.providerKey).toEqualTypeOf<string | undefined>();
  });
  express()
    .use(idempotent(orpheus, { scope, recover: "hold" }))
    .post("/", express.json(), route(charge, { scope }));
});
