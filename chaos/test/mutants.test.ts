import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createServerFolder } from "@orpheus/test-support/server-folder";
import { expect, test } from "vitest";
import { bundle } from "../src/bundle.ts";
import { MUTANTS } from "../src/mutants.ts";

test("every mechanism that --can-fail removes is still where it looks", async () => {
  const { path } = createServerFolder("bundle");
  await bundle(
    path,
    Object.values(MUTANTS).flatMap(({ edits }) => edits),
  );
  const server = readFileSync(join(path, "server.mjs"), "utf8");
  expect(server.includes("and gen_random_uuid() <> ")).toBe(true);
  expect(server.includes(MUTANTS.fencing.edits[0].find)).toBe(false);
});

test("an edit that no longer matches stops the build", async () => {
  const edit = { ...MUTANTS.fencing.edits[0], find: "text that is not there" };
  await expect(bundle(createServerFolder("bundle").path, [edit])).rejects.toThrow("no longer has");
});
