import type { Outcome } from "../definition.ts";
import { finalError, misconfigured, OrpheusError } from "../errors.ts";
import { checkName, checkRef } from "../identifier.ts";
import { advance } from "../lifecycle/advance.ts";
import { inProgress } from "../lifecycle/answer.ts";
import type { Change } from "../lifecycle/change.ts";
import { asFailure } from "../lifecycle/classify.ts";
import { locate, unattended } from "../lifecycle/job.ts";
import { Lease } from "../lifecycle/lease.ts";
import { deadlineOfCrash, withDoubt } from "../lifecycle/release.ts";
import { checkOptions } from "../options.ts";
import { refuseInPhase } from "../phases/phase.ts";
import { type AnyDefinition, createPlan, type Plan, serves } from "../plan.ts";
import { diedCalling, hasLiveLease, inDoubt, isFinal, type RecordRef, type StoredRecord } from "../record.ts";
import type { Runtime } from "../runtime.ts";
import { isSealed } from "../values/encryption.ts";
import { encodeFailure } from "../values/failure.ts";
import { type RecordInfo, toInfo } from "./inspect.ts";

/** Kept with the record, for an audit. */
export interface Attribution {
  readonly by?: string | undefined;
  readonly why?: string | undefined;
}

type Ruling = Outcome<unknown> | { readonly outcome: "cancelled" };

const OUTCOMES: readonly unknown[] = ["succeeded", "failed", "pending", "not-found"];

export async function resolve(
  runtime: Runtime,
  ref: RecordRef,
  outcome: Outcome<unknown>,
  attribution: Attribution = {},
  only?: Plan,
): Promise<RecordInfo> {
  if (!OUTCOMES.includes(outcome?.outcome))
    throw misconfigured(`\`resolve\` needs an \`outcome\`: ${OUTCOMES.join(", ")}.`);
  return rule(runtime, ref, outcome, attribution, only);
}

export function cancel(runtime: Runtime, ref: RecordRef, attribution: Attribution = {}): Promise<RecordInfo> {
  return rule(runtime, ref, { outcome: "cancelled" }, attribution);
}

/** Records a person's decision. Its phases run here if the operation is defined here, and else in the worker. */
async function rule(
  runtime: Runtime,
  ref: RecordRef,
  ruling: Ruling,
  attribution: Attribution,
  only?: Plan,
): Promise<RecordInfo> {
  refuseInPhase("`resolve` or `cancel`");
  checkOptions("A decision", attribution, ["by", "why"]);
  for (const [name, text] of Object.entries(attribution)) if (text !== undefined) checkName(`\`${name}\``, text);
  const id = await locate(runtime, checkRef(ref));
  const found = await runtime.store.read(id);
  if (found === undefined) throw new OrpheusError("not_found", "There is no record with this scope and key.");
  if (only !== undefined && !serves(only, found.operation)) {
    throw new OrpheusError("payload_mismatch", `This key belongs to operation "${found.operation}". Resolve it there.`);
  }
  if (isSealed(found.input) && !runtime.encryption.enabled && "result" in ruling) {
    throw misconfigured("This record is encrypted, and its result must be too. Supply the encryption keys.");
  }

  const plan = runtime.plans.get(found.operation);
  const job = unattended(plan ?? createPlan(runtime, found.operation, { recover: "hold" } as AnyDefinition, true), id);
  const lease = new Lease(job, found);
  let change = changeFor(lease, ruling, attribution, plan !== undefined);
  while (change !== undefined && !(await lease.write(change))) {
    change = changeFor(lease, ruling, attribution, plan !== undefined);
  }

  if (change !== undefined && plan !== undefined && ruling.outcome !== "not-found") {
    await advance(job, lease.current).catch((error: unknown) => {
      // A stored failure is what was asked for, and a rival that took the record will finish it.
      if (!(error instanceof OrpheusError) || (error.replayed === undefined && error.code !== "in_progress"))
        throw error;
    });
    await lease.refresh();
  }
  return toInfo(runtime, id, lease.current);
}

/** Returns nothing if the record already stands as the ruling says. */
function changeFor(lease: Lease, ruling: Ruling, { by, why }: Attribution, isDefined: boolean): Change | undefined {
  const record = lease.current;
  const { outcome } = ruling;
  if (outcome === "pending" || agrees(record, outcome)) return undefined;
  if (isFinal(record.state)) throw invalid(`The record has already ${record.state}, and that is final.`);
  if (hasLiveLease(record)) throw inProgress();
  if (record.result !== null && outcome !== "succeeded") {
    throw invalid("The call succeeded and its result is saved, so the record can only be resolved as succeeded.");
  }

  const { codec } = lease.job.plan.runtime;
  const notes = { notified: record.notes.notified, decision: { outcome, by, why, at: record.now } };
  const due = { state: "retryable", dueInMs: 0 } as const;
  switch (ruling.outcome) {
    case "succeeded":
      // The provider's own result outranks one that a person typed.
      return {
        ...due,
        notes: { ...notes, untried: true },
        result: record.result === null ? codec.encode(ruling.result) : undefined,
      };
    case "failed":
      return { ...due, notes, response: encodeFailure(codec, asFailure(ruling.error)) };
    case "cancelled":
      if (inDoubt(record)) throw invalid("The call may have reached the provider. Find out, and use `resolve`.");
      if (record.response !== null) throw invalid("The record has a failure that waits for `onFailure`.");
      return {
        ...due,
        notes,
        response: encodeFailure(
          codec,
          finalError("cancelled", "The request was cancelled. Start again with a new key."),
        ),
      };
    default:
      checkSettled(lease, isDefined);
      return { ...due, notes };
  }
}

function agrees({ state, notes }: StoredRecord, outcome: Ruling["outcome"]): boolean {
  return outcome === "cancelled"
    ? notes.decision?.outcome === outcome && state !== "held" && state !== "succeeded"
    : state === outcome;
}

/** "Not found" proves nothing while the provider may still act on the call. */
function checkSettled(lease: Lease, isDefined: boolean): void {
  const record = lease.current;
  if (diedCalling(record) && !isDefined) {
    throw invalid("Its holder died, and only the application knows the call's deadline. Let its worker look first.");
  }
  const doubt = diedCalling(record) ? withDoubt(lease, deadlineOfCrash(lease)) : record.notes.doubt;
  if (doubt === undefined || record.now >= doubt.settlesAt) return;
  throw invalid(
    `The provider may act on the call until ${new Date(doubt.settlesAt).toISOString()}. Look again after that.`,
  );
}

function invalid(message: string): OrpheusError {
  return new OrpheusError("invalid_state", message);
}
