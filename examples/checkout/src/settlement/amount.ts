import type { Currency } from "../messages.ts";
import { DECIMALS } from "../money.ts";

export const DECIMAL_MARKS = [".", ","] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** Before or after the digits, and never among them. */
const SYMBOLS: Record<Currency, RegExp> = {
  USD: /(?<=^\D{0,2})(USD|US\$|\$)|(USD|US\$|\$)(?=\)?$)/i,
  VND: /(?<=^\D{0,2})(VND|₫|đ)|(VND|₫|đ)(?=\)?$)/i,
};

/** Digits, which may be grouped in threes by one kind of separator, and then the decimals. */
const SHAPES: Record<DecimalMark, RegExp> = {
  ".": /^(?<whole>\d+|[1-9]\d{0,2}([,\s'’])\d{3}(?:\2\d{3})*)(?:\.(?<fraction>\d+))?$/,
  ",": /^(?<whole>\d+|[1-9]\d{0,2}([.\s'’])\d{3}(?:\2\d{3})*)(?:,(?<fraction>\d+))?$/,
};

const NEGATIVE = /^[-−](.*)$|^(.*)-$|^\((.*)\)$/;

/** Signed minor units. Without a `mark`, it reads only what has one meaning under both. Throws with the cause. */
export function readAmount(text: string, currency: Currency, mark?: DecimalMark): number {
  const bare = text.replace(SYMBOLS[currency], "").trim();
  const negated = NEGATIVE.exec(bare)?.slice(1).join("").trim();
  const digits = negated ?? bare.replace(/^\+/, "");
  if (/\de[+-]?\d/i.test(digits))
    throw new Error("has an exponent, so a spreadsheet may have rounded it. Save it in full");
  const marks: readonly DecimalMark[] = mark ? [mark] : DECIMAL_MARKS;
  const readings = marks.flatMap<Record<string, string>>((each) => SHAPES[each].exec(digits)?.groups ?? []);
  const [reading, other] = readings;
  if (reading === undefined)
    throw new Error(`is not an amount of ${currency}${mark ? ` with "${mark}" as its decimal mark` : ""}`);
  if (other !== undefined && reading.fraction !== other.fraction) {
    throw new Error(
      'is ambiguous: its separator could mark decimals or thousands. Pass --decimal "." or --decimal ","',
    );
  }

  const { whole = "", fraction = "" } = reading;
  const decimals = DECIMALS[currency];
  if (/[1-9]/.test(fraction.slice(decimals))) throw new Error(`has more decimals than the ${decimals} of ${currency}`);
  const amount = Number(whole.replace(/\D/g, "") + fraction.slice(0, decimals).padEnd(decimals, "0"));
  if (!Number.isSafeInteger(amount)) throw new Error("is too large");
  return negated === undefined ? amount : -amount;
}
