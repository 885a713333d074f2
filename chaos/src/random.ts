import { hash } from "node:crypto";

/** A stream of choices that depends only on its name, so that timing in one part of a run changes no other part. */
export class Random {
  readonly #name: string;
  #drawn = 0;

  constructor(...name: (string | number)[]) {
    this.#name = name.join(" ");
  }

  /** A whole number, with both ends included. */
  between(min: number, max: number): number {
    const bits = Number.parseInt(hash("md5", `${this.#name} ${this.#drawn++}`, "hex").slice(0, 12), 16);
    return min + (bits % (max - min + 1));
  }

  percent(share: number): boolean {
    return this.between(0, 99) < share;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  /** Every card once, in a new order each time round. */
  *deal<T>(cards: readonly T[]): Generator<T, never> {
    for (;;) {
      for (const deck = [...cards]; deck.length > 0; ) yield* deck.splice(this.between(0, deck.length - 1), 1);
    }
  }
}
