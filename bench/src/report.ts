import type { Figure, Outcome, Timing } from "./run.ts";

export interface Result extends Outcome {
  name: string;
  title: string;
}

/** Three significant digits, or a whole number. */
export function format(value: number): string {
  return value.toLocaleString("en-US", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

/** Markdown, aligned so that it also reads in a terminal. */
export function toMarkdown({ name, title, timings, figures }: Result): string {
  const tables = [
    table(["", "Requests/s", "Spread", "p50 ms", "p99 ms", "Round trips"], timings.map(timingCells)),
    table(["", "Result", ...(figures.some(({ target }) => target) ? ["Target", ""] : [])], figures.map(figureCells)),
  ];
  return `${[`### ${title} (\`${name}\`)`, ...tables.filter(Boolean)].join("\n\n")}\n`;
}

/** Every figure that has a target, in one table. */
export function summarize(results: readonly Result[]): string {
  const rows = results.flatMap(({ title, figures }) =>
    figures.filter(({ target }) => target).map((figure) => [title, ...figureCells(figure)]),
  );
  return rows.length === 0 ? "" : `### Targets\n\n${table(["Work", "", "Result", "Target", ""], rows, 2)}\n`;
}

function timingCells({ name, rates, perSecond, p50, p99, roundTrips }: Timing): string[] {
  const spread = `${format(Math.min(...rates))} to ${format(Math.max(...rates))}`;
  return [name, format(perSecond), spread, format(p50), format(p99), format(roundTrips)];
}

function figureCells({ name, value, unit, target }: Figure): string[] {
  const cells = [name, format(value) + unit];
  if (target === undefined) return cells;
  const [text, met] =
    "atLeast" in target
      ? [`≥ ${target.atLeast}`, value >= target.atLeast]
      : [`≤ ${target.atMost}`, value <= target.atMost];
  return [...cells, text + unit, met ? "met" : "MISSED"];
}

/** The first `labels` columns are aligned left, and the rest right. */
function table(head: string[], rows: string[][], labels = 1): string {
  if (rows.length === 0) return "";
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const rule = widths.map((width, column) => (column < labels ? "-" : ":").padStart(width, "-"));
  const line = (row: string[]): string =>
    `| ${widths.map((width, column) => (row[column] ?? "")[column < labels ? "padEnd" : "padStart"](width)).join(" | ")} |`;
  return [head, rule, ...rows].map(line).join("\n");
}
