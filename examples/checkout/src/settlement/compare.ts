import { majorUnits } from "../money.ts";
import type { Entry } from "./entry.ts";
import type { Row } from "./statement.ts";

export interface Finding {
  readonly problem: "missing at the provider" | "missing in Payment" | "duplicated" | "different";
  readonly id: string;
  readonly detail: string;
}

const describe = ({ kind, amount, currency, orderId }: Entry): string =>
  `${kind} of ${majorUnits(amount, currency)} ${currency} for order ${orderId}`;

/** An order is captured once and refunded once, so a second is a duplicate even under a new id. */
const purposeOf = ({ orderId, kind }: Entry): string => `${orderId}/${kind}`;

export function compare(statement: readonly Row[], records: readonly Entry[]): Finding[] {
  const unmatched = new Map(records.map((record) => [record.id, record]));
  const firstLines = new Map<string, number>();
  const findings: Finding[] = [];
  // The rows that Payment knows go first: of two charges, the duplicate is the one that it never made.
  const known = statement.filter(({ id }) => unmatched.has(id));
  const unknown = statement.filter(({ id }) => !unmatched.has(id));

  for (const row of [...known, ...unknown]) {
    const { id, line } = row;
    const report = (problem: Finding["problem"], more = ""): void =>
      void findings.push({ problem, id, detail: `line ${line} has a ${describe(row)}${more}` });
    const record = unmatched.get(id);
    const first = firstLines.get(id) ?? firstLines.get(purposeOf(row));
    if (record !== undefined && describe(record) !== describe(row))
      report("different", `; Payment has a ${describe(record)}`);
    else if (record === undefined && first !== undefined) report("duplicated", `; see line ${first}`);
    else if (record === undefined) report("missing in Payment");
    unmatched.delete(id);
    for (const key of [id, purposeOf(row)]) firstLines.set(key, firstLines.get(key) ?? line);
  }
  for (const record of unmatched.values()) {
    findings.push({ problem: "missing at the provider", id: record.id, detail: `Payment has a ${describe(record)}` });
  }
  return findings;
}
