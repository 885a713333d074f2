// `prepare` is the only script that npm runs when it installs from git, so the umbrella package is built there.
// pnpm also runs it on every install in this workspace, where the build is not wanted. It exits 0 in that case.
import { existsSync } from "node:fs";

process.exit(existsSync("node_modules/.pnpm") ? 0 : 1);
