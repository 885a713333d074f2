import { performance } from "node:perf_hooks";
import type { RpcContext } from "../definition.ts";
import { Phase } from "../phases/phase.ts";
import type { Rpc } from "../plan.ts";
import { providerKey } from "../values/provider-key.ts";
import { contextOf, type Material } from "./context.ts";
import { report, traced } from "./job.ts";
import type { Lease } from "./lease.ts";

export type Ending =
  | { readonly how: "returned"; readonly value: unknown }
  | { readonly how: "threw"; readonly error: unknown; readonly seen: Phase | undefined }
  | { readonly how: "timed out"; readonly error: unknown; readonly late: Promise<unknown> };

/** Two renewals in a row can fail before the lease ends. */
const RENEWALS_PER_LEASE = 3;

/** Runs `rpc` or `recover` until it ends or its deadline passes. Never rejects. */
export function runUntilDeadline(
  lease: Lease,
  material: Material,
  name: "rpc" | "recover",
  body: Rpc,
): Promise<Ending> {
  const { job } = lease;
  const { times, unguarded, runtime } = job.plan;
  const { attempts } = lease.current;
  const endsAt = performance.now() + times.rpcTimeoutMs;
  // A controller costs more than the rest of a quick call, so there is none until the signal is read or aborted.
  let controller: AbortController | undefined;
  const control = (): AbortController => {
    controller ??= new AbortController();
    return controller;
  };
  const context = Object.defineProperties(contextOf(job, material, attempts), {
    isRetry: { enumerable: true, value: attempts > 1 },
    providerKey: { enumerable: true, get: () => providerKey(runtime.namespace, job.id) },
    signal: { enumerable: true, get: () => control().signal },
    timeoutMs: { enumerable: true, get: () => Math.max(1, Math.floor(endsAt - performance.now())) },
  }) as RpcContext<unknown>;

  return new Promise((resolve) => {
    const seen = unguarded ? undefined : new Phase(name);
    const stopRenewing = unguarded ? keepRenewing(lease, control) : undefined;
    const end = (ending: Ending): void => {
      clearTimeout(timer);
      const renewal = stopRenewing?.();
      resolve(renewal === undefined ? ending : renewal.then(() => ending));
    };
    const timer = setTimeout(() => {
      const error = new DOMException(`\`${name}\` passed its deadline of ${times.rpcTimeoutMs} ms.`, "TimeoutError");
      end({ how: "timed out", error, late: running });
      control().abort(error);
    }, times.rpcTimeoutMs);
    const running = traced(job, name, seen === undefined ? async () => body(context) : () => seen.run(body, context));
    running.then(
      (value) => end({ how: "returned", value }),
      (error: unknown) => end({ how: "threw", error, seen }),
    );
  });
}

/** Returns a function that stops renewing, and gives the renewal that is under way. */
export function keepRenewing(lease: Lease, control?: () => AbortController): () => Promise<void> | undefined {
  const { leaseMs } = lease.job.plan.times;
  let renewal: Promise<void> | undefined;
  const renew = async (): Promise<void> => {
    try {
      await lease.write({ state: "running", dueInMs: leaseMs });
    } catch (error) {
      report(lease.job, error);
    }
    renewal = undefined;
    if (lease.isHeld) return;
    clearInterval(timer);
    control?.().abort(new DOMException("Another attempt took the key over.", "AbortError"));
  };
  const timer = setInterval(() => {
    renewal ??= renew();
  }, leaseMs / RENEWALS_PER_LEASE);
  return () => {
    clearInterval(timer);
    return renewal;
  };
}
