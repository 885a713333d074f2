import type { Codec } from "./codec.ts";
import type { Tree } from "./tree.ts";

/**
 * A value as it was at one moment: the text to store, and copies that equal what decoding that text gives.
 * Made from a tree, it writes no text until asked, and copies without parsing.
 */
export class Snapshot {
  readonly #codec: Codec;
  readonly #tree: Tree | undefined;
  #text: string | undefined;

  constructor(codec: Codec, tree: Tree | undefined, text?: string) {
    this.#codec = codec;
    this.#tree = tree;
    this.#text = text;
  }

  get text(): string {
    this.#text ??= JSON.stringify(this.#tree);
    return this.#text;
  }

  copy(): unknown {
    return this.#tree === undefined ? this.#codec.decode(this.text) : this.#codec.revive(this.#tree);
  }
}
