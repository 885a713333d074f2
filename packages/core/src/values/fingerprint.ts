import { hash } from "node:crypto";
import { type Tree, UNDEFINED } from "./tree.ts";

/** Stored with every record: a change to the form below needs a new version, and code to compare with the old. */
const VERSION = "1:";

/** Equal for trees that differ only in the order of keys, or in fields that are `undefined`. */
export function fingerprint(tree: Tree): string {
  return VERSION + hash("sha256", JSON.stringify(canonical(tree)), "base64url");
}

function canonical(tree: Tree): Tree {
  if (typeof tree !== "object" || tree === null) return tree;
  if (Array.isArray(tree)) return tree.map(canonical);
  // An object with a reserved key is kept as sorted pairs.
  if (tree.$ === "Object")
    return { $: "Object", v: canonical((tree.v as Tree[][]).filter(([, v]) => v !== UNDEFINED)) };
  const sorted: Record<string, Tree> = {};
  for (const key of Object.keys(tree).sort()) {
    if (tree[key] !== UNDEFINED) sorted[key] = canonical(tree[key] as Tree);
  }
  return sorted;
}
