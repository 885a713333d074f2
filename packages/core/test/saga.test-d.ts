import type { Orpheus } from "@orpheus/core";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

declare const orpheus: Orpheus<{ tx: "transaction" }>;

test("types flow between steps with no annotation", () => {
  const book = orpheus
    .saga("book", { input: z.object({ seats: z.int().default(1) }) })
    .step("hold", {
      preRpc: async ({ input }) => ({ id: "h", seats: input.seats }),
      compensate: {
        preRpc: ({ tx, value }) =>
          expectTypeOf([tx, value.seats] as const).toEqualTypeOf<readonly ["transaction", number]>(),
      },
    })
    .parallel((group) =>
      group
        .step("price", { rpc: async ({ steps }) => BigInt(steps.hold.seats), recover: "retry", compensate: "none" })
        .step("guide", {
          preRpc: () => 1,
          rpc: () => true,
          postRpc: () => new Date(),
          recover: "hold",
          compensate: "none",
        }),
    )
    .step("pay", {
      rpc: async ({ steps }) => ({ amount: steps.price }),
      recover: "retry",
      compensate: {
        rpc: ({ value }) => value.amount,
        postRpc: ({ result }) => expectTypeOf(result).toEqualTypeOf<bigint>(),
        recover: "retry",
      },
    })
    .finish(({ steps }) => ({ id: steps.hold.id, at: steps.guide, paid: steps.pay.amount }));
  expectTypeOf(book.run({ scope: "s", key: "k", input: {} }))
    .resolves.toHaveProperty("value")
    .toEqualTypeOf<{ id: string; at: Date; paid: bigint }>();
});

test("what must not compile", () => {
  const saga = orpheus.saga("book").step("a", { preRpc: () => 1, compensate: "none" });
  // @ts-expect-error a name is used once
  saga.step("a", { preRpc: () => 1, compensate: "none" });
  // @ts-expect-error `compensate` is required
  saga.step("b", { preRpc: () => 1 });
  // @ts-expect-error an undo that calls needs `recover`
  saga.step("b", { preRpc: () => 1, compensate: { rpc: () => 1 } });
  // @ts-expect-error a step cannot see a later one
  saga.step("b", { preRpc: ({ steps }) => steps.c, compensate: "none" });
  saga.parallel((group) =>
    group
      .step("left", { preRpc: () => 1, compensate: "none" })
      // @ts-expect-error nor its sibling
      .step("right", { preRpc: ({ steps }) => steps.left, compensate: "none" }),
  );
});
