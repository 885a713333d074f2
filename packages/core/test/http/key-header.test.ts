import fc from "fast-check";
import { expect, test } from "vitest";
import { parseKeyHeader } from "../../src/http/key-header.ts";

const seeded = { seed: 9651, numRuns: 2000 };
const printable = fc.string({ unit: "grapheme-ascii", minLength: 1, maxLength: 255, size: "max" });
const bare = printable.map((key) => key.replaceAll(",", ";").replace(/^"/, "'"));
const quote = (key) => `"${key.replace(/["\\]/g, "\\$&")}"`;
const invalid = expect.objectContaining({ code: "invalid_key", status: 400 });

test("any printable key can be sent in quotes", () => {
  fc.assert(
    fc.property(printable, (key) => parseKeyHeader(quote(key)) === key),
    seeded,
  );
});

test("a bare key is kept exactly", () => {
  fc.assert(
    fc.property(bare, (key) => parseKeyHeader(key) === key),
    seeded,
  );
});

test("two headers are refused, however they were joined", () => {
  const header = fc.oneof(bare, printable.map(quote), fc.constant(""));
  fc.assert(
    fc.property(header, fc.constantFrom(",", ", "), header, (one, comma, other) => {
      expect(() => parseKeyHeader(one + comma + other)).toThrow(invalid);
    }),
    seeded,
  );
});

test("any text gives a well-formed key or invalid_key", () => {
  const syntax = fc.string({ unit: fc.constantFrom(...'"\\;=,:?@%*( )\ta1-.\0é') });
  const text = fc.oneof(
    syntax,
    syntax.map((rest) => `"a"${rest}`),
    fc.string({ unit: "binary", maxLength: 300 }),
  );
  fc.assert(
    fc.property(text, (header) => {
      let key: string;
      try {
        key = parseKeyHeader(header);
      } catch (error) {
        return void expect(error).toEqual(invalid);
      }
      expect(key).toMatch(/^[ -~]{1,255}$/);
    }),
    seeded,
  );
});

test("the limit counts the key, not its quotes and escapes", () => {
  expect(parseKeyHeader(quote('"'.repeat(255)))).toHaveLength(255);
  for (const header of ["x".repeat(256), quote("x".repeat(256)), '""', "", "a\n"]) {
    expect(() => parseKeyHeader(header)).toThrow(invalid);
  }
});

test("bare text is never read as a number or a token with parameters", () => {
  for (const key of ["007", "1.50", "?1", "a;b=1", ":YQ==:"]) expect(parseKeyHeader(key)).toBe(key);
  expect(parseKeyHeader('"a";b=1')).toBe("a");
});
