/** Checks that every relative link and anchor in the Markdown pages resolves, and that the README lists every page. */
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { prose } from "./code-blocks.ts";
import { filesIn, markdownPages, ROOT, report } from "./workspace.ts";

/** `[text](target)`, or the definition `[label]: target`. */
const LINK = /\]\(([^)\s]+)\)|^\[[^\]]+\]: (\S+)/g;

const links = markdownPages().flatMap((page) =>
  prose(page)
    .split("\n")
    .flatMap((text, index) =>
      [...text.replace(/`[^`]*`/g, "").matchAll(LINK)].map(([, inline, defined]) => {
        const target = (inline ?? defined) as string;
        const [path, anchor] = target.split("#");
        return { page, line: index + 1, target, file: path ? posix.join(page, "..", path) : page, anchor };
      }),
    )
    .filter(({ target }) => !/^[a-z]+:/.test(target)),
);

const problems = links.flatMap(({ page, line, target, file, anchor }) => {
  if (!existsSync(join(ROOT, file))) return `${page}:${line}: ${target} is no file`;
  const found = anchor === undefined || !file.endsWith(".md") || anchorsOf(file).includes(anchor);
  return found ? [] : `${page}:${line}: ${target} is no heading`;
});
for (const file of filesIn("docs", ".md")) {
  if (!links.some((link) => link.page === "README.md" && link.file === file))
    problems.push(`README.md does not link to ${file}`);
}
report(problems, `${links.length} links resolve.`);

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  return [...prose(page).matchAll(/^#+ (.+)/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}
