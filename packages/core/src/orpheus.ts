import type { Definition, Outcome } from "./definition.ts";
import type { Events } from "./events.ts";
import { createOperation, type Operation } from "./operation.ts";
import { inspect, type RecordInfo } from "./operator/inspect.ts";
import { type Attribution, cancel, resolve } from "./operator/resolve.ts";
import { type AnyDefinition, createPlan, register } from "./plan.ts";
import type { RecordRef } from "./record.ts";
import { createRuntime, type OrpheusOptions, RUNTIME } from "./runtime.ts";

/** `Handles` is what the store gives a phase that runs in a transaction. */
export interface Orpheus<Handles = unknown> {
  define<In = unknown, I = In, P = unknown, R = unknown, V = unknown extends R ? P : R>(
    name: string,
    definition: Definition<Handles, In, I, P, R, V>,
  ): Operation<In, V, R>;
  inspect(ref: RecordRef): Promise<RecordInfo | undefined>;
  /** As an operation's `resolve`, for any operation, with no check of the result's type. */
  resolve(ref: RecordRef, outcome: Outcome<unknown>, attribution?: Attribution): Promise<RecordInfo>;
  /** Fails a record with `cancelled`, if it is idle and has neither a doubt nor a result. */
  cancel(ref: RecordRef, attribution?: Attribution): Promise<RecordInfo>;
  /** Returns a function that stops listening. */
  on<T extends keyof Events>(type: T, listener: (event: Events[T]) => unknown): () => void;
}

export function createOrpheus<Handles>(options: OrpheusOptions<Handles>): Orpheus<Handles> {
  const runtime = createRuntime(options);
  const orpheus: Orpheus<Handles> = {
    define: (name, definition) => {
      const plan = createPlan(runtime, name, definition as AnyDefinition);
      register(plan);
      return createOperation(plan);
    },
    inspect: (ref) => inspect(runtime, ref),
    resolve: (ref, outcome, attribution) => resolve(runtime, ref, outcome, attribution),
    cancel: (ref, attribution) => cancel(runtime, ref, attribution),
    on: (type, listener) => runtime.events.on(type, listener),
  };
  return Object.defineProperty(orpheus, RUNTIME, { value: runtime });
}
