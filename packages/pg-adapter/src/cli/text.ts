import { UNIT_MS } from "./arguments.ts";

/** Controls and invisible formatting, with which a key could repaint a terminal, forge a row or reorder a line. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** The escapes are JSON's, so a line of JSON keeps its value. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

/** Lines with their columns aligned. */
export function table(rows: readonly (readonly unknown[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(cell instanceof Date ? cell.toISOString() : `${cell}`)));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  return cells.map((row) =>
    row.map((cell, column) => (column === row.length - 1 ? cell : cell.padEnd(widths[column] ?? 0))).join("  "),
  );
}

/** In the largest unit that fits, rounded down. */
export function duration(ms: number): string {
  const [unit, size] = Object.entries(UNIT_MS).find(([, size]) => ms >= size) ?? ["ms", 1];
  return `${Math.floor(ms / size)}${unit}`;
}
