import type { Operation, Orpheus } from "@orpheus/core";
import { idempotent, route } from "@orpheus/fastify";
import Fastify from "fastify";
import { expectTypeOf, test } from "vitest";

declare const orpheus: Orpheus;
declare const charge: Operation<{ amount: number }, { id: string }>;

test("scope and recover have no default", () => {
  // @ts-expect-error scope is missing
  route(charge, { status: 201 });
  // @ts-expect-error scope is missing
  idempotent(orpheus, { recover: "hold" });
  // @ts-expect-error recover is missing
  idempotent(orpheus, { scope: "shop" });
});

test("they fit Fastify's hooks and typed routes", () => {
  const preHandler = idempotent(orpheus, { scope: (request) => request.hostname, recover: "hold" });
  Fastify()
    .addHook("preHandler", preHandler)
    .post("/charges", route(charge, { scope: "shop", headers: ({ id }) => ({ location: id }) }))
    .post<{ Params: { id: string } }>("/orders/:id", { preHandler }, async (request) => {
      expectTypeOf(request.params.id).toEqualTypeOf<string>();
      expectTypeOf(request.idempotency?.isRetry).toEqualTypeOf<boolean | undefined>();
    });
});
