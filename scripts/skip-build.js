// `prepare` is the only script that npm runs when it installs from git, so the umbrella package is built there.
// This exits 0 where that build is not wanted.
import { existsSync } from "node:fs";
import { basename } from "node:path";

// pnpm runs `prepare` on every install in this workspace.
const isWorkspace = existsSync("node_modules/.pnpm");
// npm runs it twice in its temporary clone: after installing there, and before packing. That clone starts with no
// dist/, and a failed build ends the install. Anywhere else, a dist/ may be stale.
const isJustBuilt = basename(process.cwd()).startsWith("git-clone") && existsSync("dist");

process.exit(isWorkspace || isJustBuilt ? 0 : 1);
