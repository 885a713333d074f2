/**
 * Type-checks every `ts` block in the READMEs and under docs/, or in the pages named as arguments.
 *
 * - Each block is a module of its own, compiled against the packages' source as if it were a file in docs/.
 *   It can import whatever docs/package.json lists.
 * - The names that recur (`orpheus`, `store`, `app`, `stripe`, `charge`, `Database` and so on) are global: see
 *   docs/ambient/globals.ts. A block may declare its own instead.
 * - A block that starts with a comment such as `// store.ts` can be imported by that name.
 * - Anything else that a block needs, and its reader does not, goes in a comment just above it:
 *
 *     <!-- preamble
 *     declare const refundId: string;
 *     -->
 */
import { join, relative, resolve } from "node:path";
import ts from "typescript";
import { codeBlocks } from "./code-blocks.ts";
import { compilerOptions, filesIn, markdownPages, ROOT, report } from "./workspace.ts";

const named = process.argv.slice(2).map((page) => relative(ROOT, resolve(page)));
const pages = named.length > 0 ? named : markdownPages();
const blocks = new Map(
  pages
    .flatMap((page) => codeBlocks(page).map((block) => ({ page, ...block })))
    .map((block, index, all) => {
      // Variants of one file share its name, which the first keeps.
      const name = all.find(({ file }) => file === block.file) === block ? block.file : undefined;
      return [join(ROOT, "docs", name ?? `block-${index}.ts`), block];
    }),
);

const options = compilerOptions();
options.moduleDetection = ts.ModuleDetectionKind.Force;
// Imports of "./auth.js" and the like stand for the reader's own files.
options.rootDirs = [join(ROOT, "docs"), join(ROOT, "docs/ambient")];
// A git install names the packages `orpheus/core` and so on.
for (const [name, sources] of Object.entries(options.paths ?? {})) {
  options.paths = { ...options.paths, [name.replace("@", "")]: sources };
}

const host = ts.createCompilerHost(options);
host.fileExists = (file) => blocks.has(file) || ts.sys.fileExists(file);
host.readFile = (file) => blocks.get(file)?.code ?? ts.sys.readFile(file);
const roots = [...filesIn("docs/ambient", ".ts").map((file) => join(ROOT, file)), ...blocks.keys()];
const program = ts.createProgram(roots, options, host);

const problems = roots.flatMap((root) => {
  const file = program.getSourceFile(root) as ts.SourceFile;
  const { page = relative(ROOT, root), line: firstLine = 1 } = blocks.get(root) ?? {};
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((diagnostic) => {
    const { line } = file.getLineAndCharacterOfPosition(diagnostic.start ?? 0);
    return `${page}:${firstLine + line}: ${ts.flattenDiagnosticMessageText(diagnostic.messageText, "\n")}`;
  });
});
report(problems, `${blocks.size} code blocks in ${pages.length} pages type-check.`);
