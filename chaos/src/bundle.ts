import { readFile } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import type { Edit } from "./mutants.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const ROLES = ["provider", "server", "worker", "mover"] as const;

export type Role = (typeof ROLES)[number];

/** One file for each role, from the source as it is now. Plain Node starts it in a fraction of a second. */
export async function bundle(folder: string, edits: readonly Edit[]): Promise<void> {
  const unapplied = new Set(edits);
  const mutate: Plugin = {
    name: "mutate",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        let contents = await readFile(path, "utf8");
        for (const edit of edits.filter(({ file }) => file === relative(ROOT, path))) {
          const parts = contents.split(edit.find);
          if (parts.length === 2) unapplied.delete(edit);
          contents = parts.join(edit.replace);
        }
        return { contents, loader: "ts" };
      }),
  };
  await build({
    entryPoints: ROLES.map((role) => resolve(import.meta.dirname, `roles/${role}.ts`)),
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    tsconfig: resolve(ROOT, "tsconfig.json"),
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["pg-native"],
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    plugins: [mutate],
    logLevel: "error",
  });
  for (const { file, find } of unapplied) {
    throw new Error(`${file} no longer has \`${find}\` exactly once. Update chaos/src/mutants.ts.`);
  }
}
