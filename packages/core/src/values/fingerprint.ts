import { hash } from "node:crypto";
import { type Tree, UNDEFINED } from "./tree.ts";

/** Stored with every record: a change to the form below needs a new version, and code to compare with the old. */
const VERSION = "1:";

/** Equal for trees that differ only in the order of keys, or in fields that are `undefined`. */
export function fingerprint(tree: Tree): string {
  return VERSION + hash("sha256", JSON.stringify(canonical(tree, new Map())), "base64url");
}

/** The keys of the last object that began with a given key, as they were and sorted. A list's items mostly share them. */
type Shapes = Map<string | undefined, readonly [string[], string[]]>;

function canonical(tree: Tree, shapes: Shapes): Tree {
  if (typeof tree !== "object" || tree === null) return tree;
  if (Array.isArray(tree)) return tree.map((item) => canonical(item, shapes));
  // An object with a reserved key is kept as sorted pairs.
  if (tree.$ === "Object") {
    const pairs = (tree.v as Tree[][]).filter(([, value]) => value !== UNDEFINED);
    return { $: "Object", v: canonical(pairs, shapes) };
  }
  const sorted: Record<string, Tree> = {};
  for (const key of sort(Object.keys(tree), shapes)) {
    const value = tree[key] as Tree;
    if (value !== UNDEFINED) sorted[key] = canonical(value, shapes);
  }
  return sorted;
}

function sort(keys: string[], shapes: Shapes): string[] {
  const last = shapes.get(keys[0]);
  if (last?.[0].length === keys.length && last[0].every((key, index) => key === keys[index])) return last[1];
  const sorted = keys.toSorted();
  shapes.set(keys[0], [keys, sorted]);
  return sorted;
}
