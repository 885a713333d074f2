import fc from "fast-check";
import { expect, test } from "vitest";
import { readAmount } from "../src/settlement/amount.ts";

const options = { seed: 1, numRuns: 1000 };

test("an amount as a locale writes it is read exactly", () => {
  const locale = fc.constantFrom(["en-US", "."] as const, ["de-DE", ","] as const);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e12 }), locale, fc.boolean(), (cents, [name, mark], useGrouping) => {
      const text = (cents / 100).toLocaleString(name, { minimumFractionDigits: 2, useGrouping });
      expect([readAmount(text, "USD"), readAmount(text, "USD", mark)]).toEqual([cents, cents]);
    }),
    options,
  );
});

test("without a decimal mark, any text is refused or has one meaning", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0012359.,,. -+()$e"), maxLength: 10 });
  const read = (value: string, mark?: "." | ",") => {
    try {
      return [readAmount(value, "USD", mark)];
    } catch (error) {
      expect((error as Error).message).toMatch(/^(is|has) /);
      return [];
    }
  };
  fc.assert(
    fc.property(text, (value) => {
      for (const amount of read(value)) {
        expect(Number.isSafeInteger(amount)).toBe(true);
        expect([...new Set([...read(value, "."), ...read(value, ",")])]).toEqual([amount || 0]);
      }
    }),
    options,
  );
});
