import type { Currency } from "./messages.ts";

export const DECIMALS: Readonly<Record<Currency, number>> = { USD: 2, VND: 0 };

/** 1999 USD is "19.99". It works on the digits, so nothing is rounded. */
export function majorUnits(amount: number, currency: Currency): string {
  const decimals = DECIMALS[currency];
  const digits = String(amount).padStart(decimals + 1, "0");
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}
