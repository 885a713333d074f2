import { NonRetryableError } from "../errors.ts";
import { success, windowClosed } from "../lifecycle/call.ts";
import type { Material } from "../lifecycle/context.ts";
import { keepRenewing } from "../lifecycle/deadline.ts";
import type { Finding, Unfinished } from "../lifecycle/finding.ts";
import { type Job, report } from "../lifecycle/job.ts";
import type { Lease } from "../lifecycle/lease.ts";
import type { Plan } from "../plan.ts";
import { type HoldReason, inDoubt, isFinal, type StoredRecord } from "../record.ts";
import { continues, type Direction, type Layout, readSteps, type StepRecords, stepId } from "./layout.ts";
import { attempt, forestall, isUnsent, lazyValue, type Progress, progressOf, type Step, withSteps } from "./step.ts";

type Open = Extract<Progress, { kind: "open" }>;

/**
 * What a saga does where an operation makes its call. It keeps no state of its own: how far the saga has come is read
 * from its steps' records, each fenced by itself, so two drivers at once repeat nothing.
 */
export class Driver {
  readonly #lease: Lease;
  readonly #material: Material;
  readonly #stages: readonly (readonly Step[])[];
  /** The values of the steps that have succeeded, as text. */
  readonly #done = new Map<string, string>();
  #records = new Map<string, StepRecords>();
  /** When a step last ended. A step that cannot even commit its Pre-RPC has its window counted from here. */
  #progressAt: number;

  constructor(lease: Lease, material: Material, stages: readonly (readonly Step[])[]) {
    this.#lease = lease;
    this.#material = material;
    this.#stages = stages;
    this.#progressAt = lease.current.createdAt;
  }

  async drive(layout: Layout): Promise<Finding> {
    const lease = this.#lease;
    let stopRenewing: (() => Promise<void> | undefined) | undefined;
    try {
      if (lease.current.attempts > 1 && !(await this.#resume(layout)))
        return { kind: "unfinished", hold: "steps_changed" };
      stopRenewing = keepRenewing(lease);
      return await this.#forward();
    } catch (cause) {
      report(lease.job, cause);
      return { kind: "unfinished", cause };
    } finally {
      await stopRenewing?.();
    }
  }

  /** Reads how far the saga has come. False if a deploy has changed the steps behind it. */
  async #resume(layout: Layout): Promise<boolean> {
    const { job, current } = this.#lease;
    const before = current.notes.steps ?? layout;
    this.#records = await readSteps(job.plan.runtime.store, job.id, [...before.flat(), ...layout.flat()]);
    for (const record of [...this.#records.values()].flatMap((records) => [records.do, records.undo])) {
      if (record !== undefined && isFinal(record.state))
        this.#progressAt = Math.max(this.#progressAt, record.updatedAt);
    }
    const orphansUndo = ({ name, undo }: Step): boolean => {
      const record = this.#records.get(name)?.undo;
      return undo === undefined && record !== undefined && !isFinal(record.state);
    };
    if (this.#stages.flat().some(orphansUndo)) return false;
    if (JSON.stringify(before) === JSON.stringify(layout)) return true;
    if (!continues(before, layout, (name) => this.#records.get(name)?.do !== undefined)) return false;
    await this.#lease.write({
      state: "running",
      dueInMs: job.plan.times.leaseMs,
      notes: { ...current.notes, steps: layout },
    });
    return true;
  }

  async #forward(): Promise<Finding> {
    for (const [index, stage] of this.#stages.entries()) {
      if (!this.#lease.isHeld) return { kind: "unfinished" };
      const known = stage.map((step) => this.#known(step, index));
      let results = failureIn(known) ? known : await Promise.all(stage.map((step) => this.#do(step, index)));
      const error = failureIn(results);
      if (error)
        results = await Promise.all(stage.map((step, at) => this.#settle(step, index, results[at] as Progress, error)));

      const open = results.filter((result) => result.kind === "open");
      if (open.length > 0) return this.#wait(open, error === undefined && this.#done.size === 0);
      if (error) return this.#backward(index, error);
    }
    return success(this.#lease.job, [...this.#done]);
  }

  async #backward(from: number, error: NonRetryableError): Promise<Finding> {
    for (let index = from; index >= 0; index--) {
      for (const step of this.#stages[index]?.toReversed() ?? []) {
        if (step.undo === undefined || !this.#done.has(step.name)) continue;
        if (!this.#lease.isHeld) return { kind: "unfinished" };
        const job = this.#job(step, index, "undo", true);
        const result = await attempt(job, this.#records.get(step.name)?.undo);
        if (result.kind === "done") this.#progressAt = this.#lease.now();
        else if (result.kind === "open" && !this.#cannotStart(job, result)) return this.#wait([result], false);
        else return { kind: "unfinished", hold: "undo_failed" };
      }
    }
    return { kind: "failed", error };
  }

  #known(step: Step, index: number): Progress {
    return this.#note(step, progressOf(this.#job(step, index, "do", false), this.#records.get(step.name)?.do));
  }

  async #do(step: Step, index: number): Promise<Progress> {
    const { attended, plan } = this.#lease.job;
    // Until a step has succeeded, the caller may have been told that nothing happened, and paid another way.
    const background = plan.background || this.#done.size > 0;
    const job = this.#job(step, index, "do", background);
    const record = this.#records.get(step.name)?.do;
    const result: Progress =
      record !== undefined || attended || background
        ? await attempt({ ...job, attended }, record)
        : { kind: "open", record };
    if (result.kind === "done" && record === undefined) this.#progressAt = this.#lease.now();
    if (result.kind !== "open" || !this.#cannotStart(job, result)) return this.#note(step, result);
    const error = result.cause instanceof NonRetryableError ? result.cause : windowClosed().error;
    return this.#note(step, progressOf(job, await forestall(job, undefined, error)));
  }

  /** Brings a step whose sibling has failed to an end, and sends nothing that has not gone out. */
  async #settle(step: Step, index: number, progress: Progress, error: NonRetryableError): Promise<Progress> {
    if (progress.kind !== "open") return progress;
    const job = this.#job(step, index, "do", false);
    const sent = isUnsent(progress.record) ? progress : await attempt(job, progress.record);
    if (sent.kind !== "open" || !isUnsent(sent.record)) return this.#note(step, sent);
    const record = await forestall(job, sent.record, error);
    return this.#note(step, record === undefined ? sent : await attempt(job, record));
  }

  #note({ name }: Step, progress: Progress): Progress {
    if (progress.kind === "done") this.#done.set(name, progress.text);
    return progress;
  }

  /** Whether a step that has no record has been refused for good, or has had its whole window to make one. */
  #cannotStart({ plan }: Job, { record, cause }: Open): boolean {
    if (record !== undefined) return false;
    return cause instanceof NonRetryableError || this.#lease.now() >= this.#progressAt + plan.times.retryWindowMs;
  }

  /** The saga is next due when a step is. It is held only when no step can move without a person. */
  #wait(open: readonly Open[], notBegun: boolean): Unfinished {
    const lease = this.#lease;
    const waiting = open.filter(({ record }) => record?.state !== "held");
    const { cause } = waiting[0] ?? open[0] ?? {};
    for (const step of open)
      if (step.record === undefined && step.cause !== undefined) report(lease.job, step.cause, "preRpc");
    if (waiting.length === 0) return { kind: "unfinished", hold: holdReason(open[0]?.record), cause };

    const now = lease.now();
    const parked = notBegun && !lease.job.plan.background;
    const closesAt = this.#progressAt + (this.#stages[0]?.[0]?.do.times.retryWindowMs ?? 0);
    const dueAt = Math.min(...waiting.map(({ record }) => record?.dueAt ?? closesAt));
    return {
      kind: "unfinished",
      cause,
      stepInDoubt: waiting.some(({ record }) => record !== undefined && inDoubt(record)),
      // A step with no record, or one parked before its sibling succeeded, has no backoff of its own to follow.
      dueInMs: !parked && waiting.some(({ record }) => isUnsent(record)) ? undefined : Math.max(0, dueAt - now),
    };
  }

  #job(step: Step, index: number, direction: Direction, background: boolean): Job {
    const { id, plan: saga } = this.#lease.job;
    const { codec } = saga.runtime;
    const plan: Plan = { ...(step[direction] as Plan), runtime: saga.runtime, background };
    return {
      plan,
      id: stepId(id, direction, step.name),
      attended: false,
      rpc: plan.rpc,
      inherit: (context) => {
        const earlier = this.#stages.slice(0, index).flat();
        withSteps(
          context,
          codec,
          earlier.map(({ name }) => [name, this.#done.get(name) as string]),
        );
        Object.defineProperty(context, "input", lazyValue(codec, this.#material.input));
        if (direction === "undo")
          Object.defineProperty(context, "value", lazyValue(codec, this.#done.get(step.name) as string));
      },
    };
  }
}

function failureIn(results: readonly Progress[]): NonRetryableError | undefined {
  return results.find((result) => result.kind === "failed")?.error;
}

function holdReason(step: StoredRecord | undefined): HoldReason {
  return step?.notes.reason === "undo_failed" ? "undo_failed" : "step_held";
}
