import { type Codecs, revive, type Tree } from "./tree.ts";

/**
 * A value as it was at one moment: the text to store, and copies that equal what decoding that text gives.
 * Made from a tree, it writes no text until asked, and copies without parsing.
 */
export class Snapshot {
  readonly #codecs: Codecs;
  #tree: Tree | undefined;
  #text: string | undefined;

  constructor(codecs: Codecs, tree: Tree | undefined, text?: string) {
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
    return this.#tree === undefined ? this.#valueOf(this.tree) : revive(this.#tree, this.#codecs);
  }

  /** Spares a copy by giving the tree itself away. Any later copy is parsed from the text. */
  lastCopy(): unknown {
    const value = this.#valueOf(this.tree);
    this.#tree = undefined;
    return value;
  }

  /** A tree with no tags is its own value. */
  #valueOf(tree: Tree): unknown {
    return this.text.includes('{"$":') ? revive(tree, this.#codecs) : tree;
  }
}
