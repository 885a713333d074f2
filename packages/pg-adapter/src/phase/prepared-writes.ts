import { performance } from "node:perf_hooks";
import type { CompiledQuery, OnConflictNode, OperationNode } from "kysely";
import { type Name, nameOf } from "../connection/statement.ts";

/** With no function, cast, raw SQL or subquery in it, a write's parameters can only take the types of its tables' columns. */
const PLAIN: ReadonlySet<string> = new Set(
  `InsertQuery UpdateQuery DeleteQuery Table SchemableIdentifier Identifier Column Reference Values ValueList
   PrimitiveValueList Value DefaultInsertValue ColumnUpdate OnConflict Where And Or Parens BinaryOperation Operator
   From Returning Selection SelectAll`
    .split(/\s+/)
    .map((kind) => `${kind}Node`),
);

/** Each takes memory in every connection. Those that come later are sent unprepared. */
const MAX_WRITES = 100;
const MAX_LENGTH = 2000;
/** Long enough that a twin that keeps failing, as under a `search_path` for each tenant, costs next to nothing. */
const PAUSE_MS = 60_000;

/**
 * Which of the application's statements are prepared. A prepared parameter keeps its type through a migration, and could
 * silently round an amount. So each write has a twin that returns every column, which Postgres refuses to describe once
 * any of them has changed. Describing takes the write's own lock on the table, so nothing can change in between.
 */
export class PreparedWrites {
  readonly #names = new Map<string, Name>();
  #pausedUntil = 0;

  nameFor({ sql, query }: CompiledQuery): Name | undefined {
    if (this.#pausedUntil > 0 && performance.now() < this.#pausedUntil) return undefined;
    const known = this.#names.get(sql);
    if (known !== undefined || this.#names.size === MAX_WRITES || sql.length > MAX_LENGTH) return known;
    if (query === undefined || !isPlain(query)) return undefined;
    const name = nameOf(sql, false, "returning" in query && query.returning ? `${sql}, *` : `${sql} returning *`);
    this.#names.set(sql, name);
    return name;
  }

  /** After a twin has failed. The phase runs again with nothing prepared, and later every write is prepared anew. */
  pause(): void {
    this.#pausedUntil = performance.now() + PAUSE_MS;
    for (const [sql, name] of this.#names) this.#names.set(sql, { ...name });
  }
}

function isPlain(node: unknown): boolean {
  if (typeof node !== "object" || node === null) return true;
  if (Array.isArray(node)) return node.every(isPlain);
  const { kind } = node as OperationNode;
  // These hold the application's values, and no further nodes.
  if (kind === "ValueNode" || kind === "PrimitiveValueListNode") return true;
  // A plan for any parameters cannot match them to a partial index, and fails.
  if (kind === "OnConflictNode" && (node as OnConflictNode).indexWhere !== undefined) return false;
  return PLAIN.has(kind) && Object.values(node).every(isPlain);
}
