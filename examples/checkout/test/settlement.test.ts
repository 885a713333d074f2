import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterTest } from "@orpheus/test-support/cleanup";
import { spawnChild } from "@orpheus/test-support/process";
import { describe, expect, test } from "vitest";
import { majorUnits } from "../src/money.ts";
import { readAmount } from "../src/settlement/amount.ts";
import { compare } from "../src/settlement/compare.ts";
import { readStatement } from "../src/settlement/statement.ts";
import { useShop } from "./harness.ts";

const FILE = "id,order_id,kind,amount,currency\nt1,a,capture,19.99,USD\nt2,b,refund,45000,VND\n";
const ENTRIES = [
  { id: "t1", orderId: "a", kind: "capture", amount: 1999, currency: "USD" },
  { id: "t2", orderId: "b", kind: "refund", amount: 45_000, currency: "VND" },
] as const;
const read = (file: string | Buffer) => readStatement(Buffer.from(file));

describe("an amount", () => {
  test.each([
    ["19,9", "USD", 1990],
    ["799", "USD", 79_900],
    ["$1,234.56", "USD", 123_456],
    ["1.234,56 USD", "USD", 123_456],
    ["1'234.5", "USD", 123_450],
    ["($19.99)", "USD", -1999],
    ["-$19.99", "USD", -1999],
    ["45\u202f000 ₫", "VND", 45_000],
    ["1.045.000", "VND", 1_045_000],
    ["45000.00", "VND", 45_000],
  ] as const)("%s %s is %d", (text, currency, amount) => expect(readAmount(text, currency)).toBe(amount));

  test.each([
    ["45.000", "VND", "ambiguous"],
    ["1,230", "USD", "ambiguous"],
    ["19.9912", "USD", "more decimals"],
    ["45000.5", "VND", "more decimals"],
    ["4.5E+04", "VND", "has an exponent"],
    ["€19.99", "USD", "not an amount"],
    ["19$99", "USD", "not an amount"],
    ["1,23.45", "USD", "not an amount"],
    ["", "USD", "not an amount"],
    ["9007199254740993", "VND", "too large"],
  ] as const)("%s %s is refused: %s", (text, currency, why) => expect(() => readAmount(text, currency)).toThrow(why));

  test("a decimal mark settles a doubt, and is then held to", () => {
    expect([readAmount("45.000", "VND", ","), readAmount("45.000", "VND", ".")]).toEqual([45_000, 45]);
    expect(() => readAmount("19.99", "USD", ",")).toThrow("not an amount");
  });

  test("in any locale is read rightly or called ambiguous", () => {
    for (let round = 0, seed = 1; round < 200; round++) {
      seed = (seed * 48_271) % 2_147_483_647;
      const amount = seed % 10 ** (1 + (round % 10));
      for (const currency of ["USD", "VND"] as const) {
        expect(readAmount(majorUnits(amount, currency), currency)).toBe(amount);
        for (const locale of ["en-US", "de-DE", "fr-FR", "de-CH", "vi-VN"]) {
          const text = Number(majorUnits(amount, currency)).toLocaleString(locale);
          if (/^\d+[.,]\d{3}$/.test(text)) expect(() => readAmount(text, currency)).toThrow("ambiguous");
          else expect(readAmount(text, currency), text).toBe(amount);
        }
      }
    }
  });
});

describe("a statement", () => {
  test.each(
    Object.entries({
      "a BOM and CRLF": `\uFEFF${FILE.replaceAll("\n", "\r\n")}`,
      "UTF-16 and tabs": Buffer.from(`\uFEFF${FILE.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le"),
      "semicolons and decimal commas": FILE.replaceAll(",", ";").replace(".", ","),
      "another header case": FILE.replace("id,order_id,kind", "ID, Order ID ,Kind"),
      "a title and empty rows": `Payouts for "Shop", Ltd; January\n\n,,,,\n${FILE.replace("\nt2", "\n,,,,\n\nt2")}\n`,
      quotes: FILE.replace(/[^,\n]+/g, '"$&"'),
      "more columns": FILE.replaceAll("\n", ',"a; b\nc"\n'),
      "a header on each page": FILE.replace("\nt2", `\n${FILE.split("\n")[0]}\nt2`),
      "a signed refund": FILE.replace("45000", "-45000"),
    }),
  )("reads the same with %s", (_name, file) => expect(read(file)).toMatchObject(ENTRIES));

  test.each([
    ["", "no rows"],
    [`Title\n${FILE.replace("amount", "net")}`, "Line 2: expected a CSV header, but found no column for amount."],
    [FILE.replace("currency", "currency,Amount"), "Line 1: there are two amount columns."],
    [FILE.replace("19.99", "19,99"), "Line 2: it has 6 fields"],
    [`\r\n${FILE.replace("45000", "45.000")}`, 'Line 4: amount "45.000" is ambiguous'],
    [FILE.replace("19.99", "-19.99"), 'Line 2: amount "-19.99" is negative'],
    [FILE.replace("USD", "EUR"), 'Line 2: currency "EUR" is not USD or VND.'],
    [FILE.replace("t2", "\u001b[2J"), 'Line 3: id "\\u001b[2J"'],
    [`${FILE}Total,,,19.99,\n`, 'Line 4: order_id ""'],
  ])("is refused with the line and the cause (%#)", (file, message) => expect(() => read(file)).toThrow(message));

  test("that differs from Payment's records has each difference reported once", () => {
    const problems = (file: string) => compare(read(file), ENTRIES).map(({ problem, id }) => `${id} ${problem}`);
    expect(problems(FILE)).toEqual([]);
    expect(problems(FILE.replace(/t2.*/, "t3,c,capture,1,USD"))).toEqual([
      "t3 missing in Payment",
      "t2 missing at the provider",
    ]);
    expect(problems(`${FILE}t1,a,capture,19.99,USD`)).toEqual(["t1 duplicated"]);
    expect(problems(FILE.replace("t1", "t0,a,capture,19.99,USD\nt1"))).toEqual(["t0 duplicated"]);
    expect(problems(FILE.replace("19.99", "19.98").replace("refund", "capture"))).toEqual([
      "t1 different",
      "t2 different",
    ]);
  });
});

describe("the command", () => {
  const openShop = useShop();

  test("agrees with the provider's export of a day, and exits with 1 for a difference and 2 for a bad file", async () => {
    const shop = await openShop();
    const orders = [await shop.guest.buy("TSHIRT"), await shop.guest.buy("COFFEE"), await shop.guest.buy("BOOK")];
    for (const orderId of orders) await shop.guest.reaches(orderId, "COMPLETED");
    const times = ["2020-03-01 00:00Z", "2020-03-01 23:59:59.999Z", "2020-03-02 00:00Z"];
    for (const [index, at] of times.entries()) {
      await shop.sql("payment", "update $movements set at = $1 where order_id = $2", [at, orders[index]]);
      await shop.sql("provider", "update $ledger set at = $1 where order_id = $2", [at, orders[index]]);
    }
    const exported = await (await fetch(`${shop.url}/provider/settlement.csv?day=2020-03-01`)).text();
    const folder = mkdtempSync(join(tmpdir(), "orpheus-settlement-"));
    afterTest(() => rmSync(folder, { recursive: true }));

    const results = await Promise.all(
      ["19.99", "20.00", "1,999.0.0"].map(async (amount) => {
        writeFileSync(join(folder, amount), exported.replace(",19.99,", `,"${amount}",`));
        const args = [amount, "--day", "2020-03-01", "--url", shop.url];
        const child = spawnChild(new URL("../src/settlement/main.ts", import.meta.url), {
          args,
          env: { INIT_CWD: folder },
        });
        return [(await child.exited).code, child.output()];
      }),
    );
    expect(results).toEqual([
      [0, "2020-03-01: the provider has 2, Payment has 2. Differences: 0."],
      [
        1,
        expect.stringMatching(
          /^different: txn_\w+: line 2 has a capture of 20.00 USD .* Payment has a capture of 19.99/,
        ),
      ],
      [2, 'Nothing was compared. Line 2: amount "1,999.0.0" is not an amount of USD.'],
    ]);
  });
});
