import assert from "node:assert/strict";
import { OrpheusError } from "@orpheus/core";
import { vi } from "vitest";
import { application, callsOf, type Shape } from "./application.ts";
import { isFinal } from "./memory-store.ts";
import { type Fault, rest, TIMES, World } from "./world.ts";

export type Event =
  | { do: "deliver"; pick: number; fault: Fault }
  | { do: "deliver in order"; count: number }
  | { do: "reach the provider"; pick: number; fault: Fault | "in flight" }
  /** All that is under way stands still, while time passes and a rival gets some messages further. */
  | { do: "pause"; pick: number; after: number; ms: number; rivalGets: number }
  | { do: "elapse"; ms: number }
  | { do: "request" | "sweep" | "crash" | "resolve" | "cancel"; pick: number };

const ref = { scope: "user", key: "key" };

/** Plays the events on one key, checking after each. Then the faults stop, and the key must reach its end. */
export async function play(shape: Shape, events: Event[], seen: Set<string>) {
  vi.clearAllTimers();
  const world = new World(shape.recover === "retry");
  const { ledger, wire, database } = world;
  const calls = callsOf(shape);
  const answers = new Set<string>();
  const surprises: unknown[] = [];
  let reopened = false;

  const boot = () => {
    const { store, alive, kill } = world.connect();
    const process = { ...application(world, shape, store, alive), kill };
    process.orpheus.on("contradiction", (event) => surprises.push(event));
    return process;
  };
  const processes = [boot(), boot()];
  const desk = application(world, shape, database.store).orpheus;
  const tolerate = (error: unknown) => {
    if (!(error instanceof OrpheusError) && (error as Error).message !== "a bug") surprises.push(error);
  };

  function check() {
    assert.deepEqual(surprises, []);
    assert.equal(new Set(ledger).size, ledger.length, `money moved twice: ${ledger}`);
    // An undo that a person sends again can fail, or come into doubt, again.
    const once = database.rows.filter((row) => !(reopened && /^refund (failed|doubted)/.test(row)));
    assert.equal(new Set(once).size, once.length, `a phase committed twice: ${database.rows}`);
    for (const { name, step } of calls) {
      const { state, notes } = database.record(step) ?? {};
      seen.add(String(notes?.reason ?? state));
      const moved = ledger.includes(name);
      assert.ok(!moved || database.rows.includes(`${name} prepared`), `${name} was sent before its Pre-RPC committed`);
      assert.ok(state !== "succeeded" || moved, `${name} succeeded, and no money moved`);
      assert.ok(state !== "failed" || !moved, `${name} failed, and money moved`);
      assert.equal(database.rows.includes(`${name} succeeded`), state === "succeeded", `the rows of ${name}`);
      // An undo that fails is held, and may yet be done by hand.
      const undone = state === "failed" && database.rows.includes(`${name} prepared`);
      if (name !== "refund") assert.equal(database.rows.includes(`${name} failed`), undone, `the rows of ${name}`);
    }
    assert.ok(answers.size <= 1, `the answers disagree: ${[...answers]}`);
    for (const answer of answers) assert.equal(answer.split(" ")[0], database.record("")?.state, "an early answer");
  }

  async function happen(event: Event) {
    const pick = "pick" in event ? event.pick : 0;
    const { orpheus, operation, kill } = processes[pick % 2];
    const call = calls[pick % calls.length];
    if (event.do === "deliver") world.deliver(pick, event.fault);
    if (event.do === "elapse") await world.elapse(event.ms);
    if (event.do === "sweep") orpheus.sweep().catch(tolerate);
    if (event.do === "cancel") orpheus.cancel({ ...ref, ...call.ref }).catch(tolerate);
    if (event.do === "crash") {
      kill();
      processes[pick % 2] = boot();
    }
    if (event.do === "request") {
      operation.run(ref).then(
        () => answers.add("succeeded"),
        (error) => (error.replayed === undefined ? tolerate(error) : answers.add(`failed ${error.code}`)),
      );
    }
    if (event.do === "resolve") {
      const outcome = world.lookUp(call.name);
      reopened ||= database.record(call.step)?.notes.reason === "undo_failed";
      // "Not found" is true only of a moment, so it takes no wire. The library must still refuse it while a call is out.
      (outcome.outcome === "not-found" ? desk : orpheus).resolve({ ...ref, ...call.ref }, outcome).catch(tolerate);
    }
    if (event.do === "deliver in order") {
      for (let left = event.count; left > 0 && wire.length > 0; left--) {
        await happen({ do: "deliver", pick: 0, fault: "none" });
      }
    }
    if (event.do === "reach the provider") {
      const calling = () => wire.findIndex(({ latest }) => latest !== undefined);
      if (wire.length === 0) await happen({ do: "request", pick });
      for (let left = 30; left > 0 && wire.length > 0 && calling() < 0; left--) {
        await happen({ do: "deliver", pick: 0, fault: "none" });
      }
      if (calling() >= 0 && event.fault === "in flight") world.delayed.push(...wire.splice(calling(), 1));
      else if (calling() >= 0) world.deliver(calling(), event.fault as Fault);
    }
    if (event.do === "pause") {
      if (wire.length === 0) await happen({ do: "request", pick });
      await happen({ do: "deliver in order", count: event.after });
      const paused = wire.splice(0);
      world.delayed.push(...paused.filter(({ latest }) => latest !== undefined));
      await happen({ do: "elapse", ms: event.ms });
      if (event.rivalGets > 0) await happen({ do: "request", pick: pick + 1 });
      await happen({ do: "deliver in order", count: event.rivalGets });
      wire.push(...paused.filter(({ latest }) => latest === undefined));
    }
    await rest();
    check();
  }

  const calmly = async (event: Event) => {
    await happen(event);
    await happen({ do: "deliver in order", count: 1000 });
    assert.equal(wire.length, 0, "it never comes to rest");
  };

  for (const event of [{ do: "request", pick: 0 } as const, ...events]) await happen(event);

  for (let round = 0; round === 0 || answers.size === 0 || !isFinal(database.record("") ?? { state: "" }); round++) {
    const standing = () => JSON.stringify(["", ...calls.map(({ step }) => step)].map(database.record));
    if (round === 12) assert.fail(`it is stuck: ${standing()}`);
    await calmly({ do: "elapse", ms: TIMES.leaseMs + TIMES.settleMs });
    await calmly({ do: database.record("") && round % 2 === 0 ? "sweep" : "request", pick: 0 });
    for (const [pick, { name, step }] of calls.entries()) {
      const { state, notes } = database.record(step) ?? {};
      if (notes?.reason === "undo_failed" && !ledger.includes(name)) ledger.push(name);
      if (state === "held") await calmly({ do: "resolve", pick });
    }
    if (database.record("")?.notes.reason === "undo_failed" && !database.record("undo:charge")) {
      desk.resolve(ref, { outcome: "not-found" }).catch(tolerate);
    }
  }
  await calmly({ do: "elapse", ms: TIMES.leaseMs + TIMES.settleMs });

  const net = ledger.filter((name) => !ledger.includes("refund") || name === "ship").sort();
  const whole = shape.saga ? ["charge", "ship"] : ["charge"];
  assert.deepEqual(net, answers.has("succeeded") ? whole : [], `the ledger is ${ledger} after ${[...answers]}`);
  assert.ok(!ledger.includes("refund") || ledger.includes("charge"), "a refund of nothing");
}
