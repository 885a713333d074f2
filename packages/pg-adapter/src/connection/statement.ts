/// <reference path="./pg-utils.d.ts" />
import { hash } from "node:crypto";
import utils from "pg/lib/utils.js";

export type Parameter = string | Buffer | null;

/** As Postgres sent it, untouched by any type parser that the application has set. */
export type Row = readonly (string | null)[];

/** What a statement is prepared under, where that is safe. A connection prepares each such object once. */
export interface Name {
  readonly id: string;
  /** Whether a failure is the library's, and not the application's. */
  readonly isOwn: boolean;
  /** Prepared with the statement and described before each use, but never run. See `PreparedWrites`. */
  readonly twin: { readonly id: string; readonly text: string } | undefined;
}

export interface Statement {
  readonly text: string;
  /** Already serialised, so that nothing can fail half-way through writing a flight. */
  readonly values: readonly Parameter[];
  readonly name?: Name | undefined;
  /** Whether pg should parse its result. Only the last statement of a flight may ask. */
  readonly parsed?: boolean;
}

/** From the text, so that two copies of this package on one pool agree on what a name means. A log shows its verb. */
export function nameOf(text: string, isOwn: boolean, twin?: string): Name {
  const id = `orpheus_${/^[a-z]{0,6}/.exec(text)}_${hash("sha256", text, "hex").slice(0, 24)}`;
  return { id, isOwn, twin: twin === undefined ? undefined : { id: `${id}_twin`, text: twin } };
}

/** One of the library's own statements, waiting for its values. */
export function own(text: string): (...values: unknown[]) => Statement {
  const name = nameOf(text, true);
  return (...values) => ({ text, values: serialise(values), name, parsed: false });
}

/** A deferred constraint's failure is the application's. */
export const COMMIT: Statement = { text: "commit", values: [], name: nameOf("commit", false), parsed: false };

export function serialise(values: readonly unknown[]): Parameter[] {
  return values.map((value) => utils.prepareValue(value));
}
