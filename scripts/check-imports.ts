/** Checks that imports run one way, and that every package declares what it imports. */
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import ts from "typescript";
import { entryPoints, filesIn, type Project, projectsIn, ROOT, readManifest, report } from "./workspace.ts";

const DATABASE = ["pg", "kysely", "@orpheus/pg-adapter"];
const WEB = ["express", "fastify", "hono", "koa", "next"];
/** Any other package is glue for a web framework, and never imports DATABASE. */
const NEVER_IMPORTS: Record<string, string[]> = {
  "packages/core": [...DATABASE, ...WEB],
  "packages/pg-adapter": WEB,
};
const BROWSER_ENTRY = "packages/core/src/client/index.ts";

const packages = projectsIn("packages");
const publicNames = packages.flatMap(entryPoints);
const problems: string[] = [];
/** What each file still imports once its types are erased. Relative imports are paths from the root. */
const runtimeImports = new Map<string, string[]>();

for (const project of [...packages, ...projectsIn("examples")]) {
  for (const file of filesIn(`${project.folder}/src`, ".ts")) {
    const source = readFileSync(join(ROOT, file), "utf8");
    for (const target of importsOf(file, source)) {
      const objection = objectionTo(project, target);
      if (objection) problems.push(`${file} imports ${target}, ${objection}`);
    }
    runtimeImports.set(
      file,
      importsOf(file, ts.transpile(source, { module: ts.ModuleKind.Preserve, verbatimModuleSyntax: true })),
    );
  }
}

walk([...runtimeImports.keys()], (target, path) => {
  if (path.includes(target)) problems.push(`Cycle: ${[...path.slice(path.indexOf(target)), target].join(" > ")}`);
});
walk([BROWSER_ENTRY], (target, path) => {
  if (isBuiltin(target)) problems.push(`The client must run in browsers, but ${path.join(" > ")} imports ${target}`);
});
checkUmbrella();
report(problems, `Imports run one way in ${runtimeImports.size} files.`);

function importsOf(file: string, source: string): string[] {
  const names = ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);
  return names.map((name) => (name.startsWith(".") ? posix.join(file, "..", name) : name));
}

function objectionTo(project: Project, target: string): string | undefined {
  const { folder, manifest } = project;
  if (isBuiltin(target) || target.startsWith(`${folder}/`)) return undefined;
  if (target.endsWith(".ts")) return "which is outside its package";
  const published = packages.includes(project);
  const name = target.split("/", target.startsWith("@") ? 2 : 1).join("/");
  if (published && (NEVER_IMPORTS[folder] ?? DATABASE).includes(name)) return "which this layer never imports";
  if (packages.some((other) => other.manifest.name === name) && !publicNames.includes(target)) {
    return "which is not a public entry point";
  }
  const declared = {
    ...manifest.dependencies,
    ...manifest.peerDependencies,
    ...(!published && manifest.devDependencies),
  };
  return name in declared ? undefined : `which ${folder}/package.json does not depend on`;
}

/** Depth first. `visit` sees every import once, with the chain of files that led to it. */
function walk(
  files: string[],
  visit: (target: string, path: string[]) => void,
  path: string[] = [],
  seen = new Set<string>(),
): void {
  for (const file of files) {
    visit(file, path);
    if (seen.has(file)) continue;
    seen.add(file);
    walk(runtimeImports.get(file) ?? [], visit, [...path, file], seen);
  }
}

/** The root package stands in for all of them in a git install, so it needs whatever they need. */
function checkUmbrella(): void {
  const umbrella = readManifest(".");
  const expect = (field: "dependencies" | "peerDependencies" | "bin", name: string, value: string): void => {
    if (umbrella[field]?.[name] !== value)
      problems.push(`The root package.json needs "${name}": "${value}" in ${field}`);
  };
  for (const { folder, manifest } of packages) {
    for (const field of ["dependencies", "peerDependencies"] as const) {
      for (const [name, range] of Object.entries(manifest[field] ?? {})) {
        if (!name.startsWith("@orpheus/")) expect(field, name, range);
      }
    }
    for (const [name, path] of Object.entries(manifest.publishConfig?.bin ?? {})) {
      expect("bin", name, path.replace("dist", folder.replace("packages", "dist")));
    }
  }
}
