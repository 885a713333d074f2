import { type Codecs, revive, type Tree } from "./tree.ts";

/**
 * A value as it was at one moment: the text to store, and copies that equal what decoding that text gives.
 * Made from a tree, it writes no text until asked, and copies without parsing.
 */
export class Snapshot {
  readonly #codecs: Codecs;
  #tree: Tree | undefined;
  #text: string | undefined;

  constructor(codecs: Codecs, tree: Tree | undefined, text: string | undefined) {
    this.#codecs = codecs;
    this.#tree = tree;
    this.#text = text;
  }

  get text(): string {
    this.#text ??= JSON.stringify(this.#tree);
    return this.#text;
  }

  /** Not to be changed. */
  get tree(): Tree {
    return this.#tree === undefined ? JSON.parse(this.text) : this.#tree;
  }

  copy(): unknown {
    return this.#tree === undefined ? this.lastCopy() : revive(this.#tree, this.#codecs);
  }

  /** Gives the tree itself away, if it has no tags. Any later copy is parsed from the text. */
  lastCopy(): unknown {
    const { tree, text } = this;
    this.#tree = undefined;
    return text.includes('{"$":') ? revive(tree, this.#codecs) : tree;
  }
}
