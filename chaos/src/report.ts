import type { Journal, Violation } from "./journal.ts";
import type { LimitResult } from "./limits.ts";
import type { FaultCounts } from "./tally.ts";

export interface Totals {
  readonly seconds: number;
  readonly requests: number;
  readonly keys: number;
  /** Process and database faults. */
  readonly faults: number;
  /** How often the rarest kind of fault struck with requests in flight. */
  readonly each: number;
  /** Records that passed through doubt. */
  readonly doubts: number;
}

export interface Report {
  readonly seed: string;
  readonly without: string | undefined;
  readonly totals: Totals;
  readonly unmet: readonly string[];
  readonly answers: Record<string, number>;
  readonly endings: Record<string, number>;
  readonly faults: FaultCounts;
  readonly bucketsMoved: number;
  readonly limits: Record<string, LimitResult>;
  readonly violations: {
    readonly count: number;
    readonly byCheck: Record<string, number>;
    readonly shown: readonly (Violation & { readonly history: readonly string[] })[];
  };
}

const SHOWN_PER_CHECK = 5;

export async function showViolations(journal: Journal): Promise<Report["violations"]> {
  const byCheck: Record<string, number> = {};
  const chosen = journal.violations.filter(({ check }) => {
    byCheck[check] = (byCheck[check] ?? 0) + 1;
    return byCheck[check] <= SHOWN_PER_CHECK;
  });
  const histories = await journal.histories(chosen.map(({ key }) => key));
  const shown = chosen.map((violation) => ({ ...violation, history: histories.get(violation.key) ?? [] }));
  return { count: journal.violations.length, byCheck, shown };
}

function n(count: number): string {
  return count.toLocaleString("en-US");
}

export function listed(counts: Record<string, number>): string {
  const sorted = Object.entries(counts).sort(([, a], [, b]) => b - a);
  return sorted.map(([name, count]) => `${name}: ${n(count)}`).join(", ");
}

export function progressLine({ seconds, requests, keys, faults, each, doubts }: Totals, violations: number): string {
  return (
    `${seconds} s: ${n(requests)} requests, ${n(keys)} keys, ${n(faults)} process or database faults, ` +
    `each kind ${each}+ times in flight, ${n(doubts)} records through doubt, ${n(violations)} violations`
  );
}

export function format({ totals, violations, unmet, ...report }: Report): string {
  const row = (name: string, ...cells: string[]): string => name.padEnd(44) + cells.map((c) => c.padStart(15)).join("");
  return [
    ...violations.shown.flatMap(({ check, key, problem, history }) => [
      `VIOLATION of "${check}" ${key}: ${problem}`,
      ...history.map((line) => `    ${line}`),
      "",
    ]),
    row("Fault", "struck", "in flight"),
    ...Object.entries(report.faults).map(([name, { struck, inFlight }]) => row(name, n(struck), n(inFlight))),
    "",
    row("Stated limit", "keys", "sent twice", "charged twice"),
    ...Object.entries(report.limits).map(([name, { keys, sentTwice, chargedTwice }]) =>
      row(name, n(keys), n(sentTwice), n(chargedTwice)),
    ),
    "",
    `Requests by answer: ${listed(report.answers)}`,
    `Keys by ending: ${listed(report.endings)}`,
    `Buckets moved: ${n(report.bucketsMoved)}`,
    `Seed ${report.seed}, ${progressLine(totals, violations.count)}`,
    ...(violations.count > 0 ? [`Violations by check: ${listed(violations.byCheck)}`] : []),
    ...(unmet.length > 0 ? [`Time ran out before these goals were met: ${unmet.join(", ")}`] : []),
  ].join("\n");
}
