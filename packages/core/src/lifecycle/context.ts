import type { PreparedContext } from "../definition.ts";
import type { StoredRecord } from "../record.ts";
import type { Job } from "./job.ts";

/** A record's input and prepared value, as text that each phase decodes for itself. */
export interface Material {
  readonly input: string;
  readonly prepared: string | undefined;
}

/** Throws if the values cannot be decrypted or decoded, which must be known before the record is claimed. */
export function materialOf({ plan, id }: Job, record: StoredRecord): Material {
  const { codec, encryption } = plan.runtime;
  const open = (field: "input" | "prepared"): string | undefined => {
    const stored = record[field];
    if (stored === null) return undefined;
    const text = encryption.open(id, field, stored);
    codec.decode(text);
    return text;
  };
  return { input: open("input") ?? "null", prepared: open("prepared") };
}

/** Each phase gets its own copies, so a phase that changes one cannot make a first attempt differ from a retry. */
export function contextOf(
  { plan, id, inherit }: Job,
  material: Material,
  attempt: number,
): PreparedContext<unknown, unknown> {
  const { codec } = plan.runtime;
  const context = {
    scope: id.scope,
    key: id.key,
    bucket: id.bucket,
    attempt,
    input: codec.decode(material.input),
    prepared: material.prepared === undefined ? undefined : codec.decode(material.prepared),
  };
  inherit?.(context);
  return context;
}
