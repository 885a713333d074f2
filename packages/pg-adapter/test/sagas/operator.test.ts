import { NonRetryableError, RetryableError } from "@orpheus/core";
import { expect, test } from "vitest";
import { codeOf, fixture, ref } from "../fixture.ts";
import { fail, trip } from "./trip.ts";

const lost = fail(new Error("Lost."));
const refused = fail(new NonRetryableError("No.", { code: "no" }));
const succeeded = { outcome: "succeeded", result: "by hand" } as const;

test("a held step holds its saga, and is resolved by name", async () => {
  const f = await fixture();
  const { saga, calls } = trip(f, { b: lost });
  expect(await codeOf(saga.run(ref))).toBe("held");
  expect(await f.orpheus.inspect(ref)).toMatchObject({ state: "held", reason: "step_held" });
  expect(await codeOf(saga.resolve(ref, succeeded))).toBe("invalid_state");
  expect(await codeOf(saga.resolve({ ...ref, step: "x" }, succeeded))).toBe("not_found");
  expect(await codeOf(saga.resolve({ ...ref, step: "c" }, succeeded))).toBe("invalid_state");
  expect(await codeOf(f.orpheus.cancel({ ...ref, step: "b" }))).toBe("invalid_state");
  expect(await saga.resolve({ ...ref, step: "b" }, succeeded)).toMatchObject({ state: "succeeded" });
  expect((await saga.run(ref)).value).toEqual({ a: "a", b: "by hand", c: "c" });
  expect(calls).toEqual(["a", "b", "c"]);
});

test("a process with no definition records the ruling, and the worker carries it out", async () => {
  const f = await fixture();
  const { saga, calls } = trip(f, { b: lost });
  await codeOf(saga.run(ref));
  const error = new NonRetryableError("Declined.", { code: "declined" });
  await f.another().orpheus.resolve({ ...ref, step: "b" }, { outcome: "failed", error }, { by: "ops" });
  await f.orpheus.sweep();
  expect(calls).toEqual(["a", "b", "undo a"]);
  expect(await codeOf(saga.run(ref))).toBe("declined");
  expect((await f.orpheus.inspect(ref))?.steps?.[1]).toMatchObject({ decision: { by: "ops" } });
});

test.each([
  ["done by hand", succeeded, ["undo a"]],
  ["tried again", { outcome: "not-found" } as const, ["undo b", "undo a"]],
])("an undo that fails for good holds the saga, until it is %s", async (_, outcome, after) => {
  const f = await fixture();
  const { saga, calls, behaviours } = trip(f, { c: refused, "undo b": refused });
  const undo = { ...ref, step: "b", undo: true };
  expect(await codeOf(saga.run(ref))).toBe("held");
  expect(await saga.resolve(undo, { outcome: "failed", error: "no" })).toMatchObject({
    state: "held",
    reason: "undo_failed",
  });
  expect(calls.splice(0)).toEqual(["a", "b", "c", "undo b"]);
  delete behaviours["undo b"];
  expect(await saga.resolve(undo, outcome)).toMatchObject({ state: "failed" });
  expect(calls).toEqual(after);
  expect((await f.entries()).filter((entry) => entry.startsWith("undo b"))).toEqual(["undo b prepared", "undo b done"]);
});

test("an undo whose Pre-RPC refuses holds the saga, and can be done by hand", async () => {
  const f = await fixture();
  const saga = f.orpheus
    .saga("trip")
    .step("a", { preRpc: () => 1, compensate: { preRpc: refused } })
    .step("b", { preRpc: refused, compensate: "none" })
    .finish(() => {});
  expect(await codeOf(saga.run(ref))).toBe("held");
  expect(await saga.resolve(ref, { outcome: "not-found" })).toMatchObject({ state: "held", reason: "undo_failed" });
  expect(await saga.resolve({ ...ref, step: "a", undo: true }, succeeded)).toMatchObject({ state: "failed" });
});

test("cancel stops a saga that has done nothing, and otherwise needs the step that it waits at", async () => {
  const f = await fixture();
  const { saga, calls, behaviours } = trip(f, { a: fail(new RetryableError()), b: fail(new RetryableError()) });
  await codeOf(saga.run(ref));
  await f.orpheus.cancel(ref);
  expect(await codeOf(saga.run(ref))).toBe("cancelled");

  const second = { ...ref, key: "second" };
  delete behaviours.a;
  await codeOf(saga.run(second));
  expect(await codeOf(f.orpheus.cancel(second))).toBe("invalid_state");
  await f.orpheus.cancel({ ...second, step: "b" });
  expect(await codeOf(saga.run(second))).toBe("cancelled");
  expect(calls).toEqual(["a", "a", "b", "undo a"]);
});
