import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./workspace.ts";

export interface CodeBlock {
  /** The line of the page on which `code` starts, from 1. */
  line: number;
  /** The block's text, after its hidden preamble if it has one. */
  code: string;
}

const BLOCK =
  /^(?<preamble> *<!-- preamble\b(?:(?!-->)[\s\S])*-->\s*\n)? *(?<fence>`{3,})(?:ts|typescript)\b.*\n(?<code>[\s\S]*?)^ *\k<fence>/gm;

/** The TypeScript blocks of a Markdown page. Markers become blank lines, so that line numbers stay true. */
export function codeBlocks(page: string): CodeBlock[] {
  const text = readFileSync(join(ROOT, page), "utf8");
  return [...text.matchAll(BLOCK)].map(({ index, groups: { preamble = "", code } = {} }) => ({
    line: text.slice(0, index).split("\n").length,
    code: `${preamble.replace(/<!-- preamble|-->/g, "")}\n${code}`,
  }));
}
