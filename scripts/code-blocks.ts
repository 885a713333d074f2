import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./workspace.ts";

export interface Fence {
  language: string;
  /** The line of the page on which `code` starts, from 1. */
  line: number;
  /** The block's text, after its hidden preamble if it has one. */
  code: string;
  /** The file that it stands for, if its first line is a comment such as `// store.ts`. */
  file: string | undefined;
  /** The heading above it, if that is a `###`. */
  variant: string | undefined;
}

const BLOCK =
  /^(?<preamble> *<!-- preamble\b(?:(?!-->)[\s\S])*-->\s*\n)? *(?<fence>`{3,})(?<language>\w*).*\n(?<code>[\s\S]*?)^ *\k<fence>/gm;

/** The fenced blocks of a Markdown page. Markers become blank lines, so that line numbers stay true. */
export function fences(page: string): Fence[] {
  const text = readFileSync(join(ROOT, page), "utf8");
  return [...text.matchAll(BLOCK)].map(({ index, groups: { preamble = "", language = "", code = "" } = {} }) => {
    const above = text.slice(0, index).split("\n");
    return {
      language,
      line: above.length,
      code: `${preamble.replace(/<!-- preamble|-->/g, "")}\n${code}`,
      file: /^(?:\/\/|#) ([\w-]+\.\w+)\n/.exec(code)?.[1],
      variant: above.findLast((line) => line.startsWith("##"))?.match(/^### (.+)/)?.[1],
    };
  });
}

/** Its TypeScript blocks. */
export function codeBlocks(page: string): Fence[] {
  return fences(page).filter(({ language }) => ["ts", "typescript"].includes(language));
}

/** The text of a page outside its fenced blocks, with line numbers kept. */
export function prose(page: string): string {
  return readFileSync(join(ROOT, page), "utf8").replace(BLOCK, (block) => block.replace(/.+/g, ""));
}
