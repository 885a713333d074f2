import { performance } from "node:perf_hooks";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { type Event, play } from "./history.ts";

// One simulated clock for the store, the timers and the monotonic clock, and no jitter, so a seed replays exactly.
vi.mock("node:timers/promises", () => ({ setTimeout: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) }));
vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
performance.now = () => Date.now();
Math.random = () => 0.5;

const AT_THE_PROVIDER = [
  "in flight",
  "in flight",
  "none",
  "lost",
  "answer lost",
  "answer lost",
  "declined",
  "refused",
  "busy",
];
const pick = fc.nat(5);
const one = (weight: number, name: string, fields: object) => ({
  weight,
  arbitrary: fc.record({ do: fc.constant(name), ...fields }, { noNullPrototype: true }) as fc.Arbitrary<Event>,
});
const event = fc.oneof(
  one(6, "deliver in order", { count: fc.integer({ min: 1, max: 6 }) }),
  one(6, "deliver", { pick, fault: fc.constant("none") }),
  one(5, "deliver", { pick, fault: fc.constantFrom("lost", "answer lost", "refused") }),
  one(6, "reach the provider", { pick, fault: fc.constantFrom(...AT_THE_PROVIDER) }),
  // Each passes one more of the deadlines: a pause, the call's, the lease's, the doubt's.
  one(6, "elapse", { ms: fc.constantFrom(300, 11_000, 20_000, 30_000, 30_000, 290_000, 310_000, 330_000) }),
  one(1, "elapse", { ms: fc.constantFrom(3_400_000, 4_100_000) }),
  one(6, "pause", {
    pick,
    after: fc.nat(9),
    ms: fc.constantFrom(15_000, 30_000, 330_000),
    rivalGets: fc.constantFrom(0, 6, 12, 40),
  }),
  one(5, "request", { pick }),
  one(2, "sweep", { pick }),
  one(1, "crash", { pick }),
  one(1, "resolve", { pick }),
  one(1, "cancel", { pick }),
);

test("a process that was paused for an hour, and then dies, does not lock its key for hours more", async () => {
  const pause: Event[] = [
    { do: "elapse", ms: 3_400_000 },
    { do: "deliver in order", count: 2 },
  ];
  const claim: Event[] = [{ do: "deliver in order", count: 3 }];
  const late: Event[] = [
    { do: "elapse", ms: 30_000 },
    { do: "deliver in order", count: 2 },
  ];
  await play({ recover: "retry", saga: false }, [...claim, ...late, ...pause, { do: "crash", pick: 0 }], new Set());
});

const seed = Number(process.env.MODEL_SEED ?? 1);
const numRuns = Number(process.env.MODEL_RUNS ?? 300);
const IN_DOUBT = { retry: ["doubt_past_window", "refused_in_doubt"], ask: ["unknown"], hold: ["doubt"] };

test.each([false, true].flatMap((saga) => (["retry", "ask", "hold"] as const).map((recover) => ({ recover, saga }))))(
  "no history doubles, loses or strands a payment: %j",
  { timeout: 600_000 },
  async (shape) => {
    const seen = new Set<string>();
    const histories = fc.array(event, { maxLength: 40, size: "max" });
    await fc.assert(
      fc.asyncProperty(histories, (events) => play(shape, events, seen)),
      { seed, numRuns, unbiased: true },
    );
    // Histories that reached no hard state would prove nothing.
    expect([...seen]).toEqual(
      expect.arrayContaining(["running", "retryable", "succeeded", "failed", ...IN_DOUBT[shape.recover]]),
    );
  },
);
