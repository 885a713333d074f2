import { afterTest } from "@orpheus/test-support/cleanup";
import { findProgram, lacks } from "@orpheus/test-support/programs";
import { gate } from "@orpheus/test-support/signal";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { useShop } from "./harness.ts";

describe.skipIf(lacks("chromium"))("in Chromium", () => {
  const openShop = useShop();
  let browser: Browser;
  beforeAll(async () => {
    const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
    browser = await chromium.launch({ executablePath: findProgram("chromium"), args });
  });
  afterAll(() => browser?.close());

  async function visit(url: string) {
    const page = await browser.newPage();
    afterTest(() => page.close());
    const faults: string[] = [];
    const keys: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
      if (request.url().endsWith("/checkout")) keys.push(request.headers()["idempotency-key"]);
    });
    await page.goto(url);
    return { page, faults, keys };
  }

  test("a double click, a lost answer and two reloads make one order and one charge", async () => {
    const shop = await openShop();
    const committed = gate();
    afterTest(() => committed.open());
    // Only the first answer is held back.
    shop.at("checkout:after-commit", () => shop.passes("checkout:after-commit") === 1 && committed.pass());
    const capture = shop.stopAt("capture:before-call");
    const { page, faults, keys } = await visit(shop.url);
    await page.check("[value=BOOK]");
    await page.dblclick("#pay");
    await committed.reached();
    await page.reload();
    await page.waitForSelector("#status:text-is('CONFIRMING')");
    await page.reload();
    await page.waitForSelector("#status:text-is('CONFIRMING')");
    expect(await page.isDisabled("#pay")).toBe(true);
    expect(await page.isChecked("[value=BOOK]")).toBe(true);
    capture.open();
    await page.waitForSelector("#status:text-is('COMPLETED')");

    const orderId = await page.textContent("#order-id");
    expect(await shop.sql("order", "select id from $orders")).toEqual([{ id: orderId }]);
    expect(await shop.guest.ledger(orderId)).toEqual(["authorize", "capture"]);
    expect(await page.locator("#history code").allTextContents()).toEqual(await shop.guest.statuses(orderId));
    expect(keys).toEqual([keys[0], keys[0]]);

    await page.click("#again");
    await page.waitForSelector("#pay:enabled");
    await page.check("[value=COFFEE]");
    await page.check("[value=tok_declined]");
    await page.click("#pay");
    await page.waitForSelector("#status:text-is('CANCELLED')");
    expect(await page.textContent("#summary")).toBe("45000 VND · payment declined");
    expect(faults).toEqual([]);
  });

  test("the dashboard plots live figures, lists what needs a person as text, and says when it is blind", async () => {
    const shop = await openShop({ tuning: { maxAttempts: 1, maxResends: 0 } });
    const { page, faults } = await visit(`${shop.url}/dashboard`);
    await page.waitForSelector("#orders-count:text-is('None')");
    expect(await page.locator("#plots canvas").count()).toBe(8);

    await shop.guest.reaches(await shop.guest.buy("BOOK"), "COMPLETED");
    shop.failAt("inventory.reserve:before-commit");
    const stuck = await shop.guest.buy("BOOK");
    const markup = "<img/src=x><b>eve</b>";
    await shop.sql("order", "update $orders set reason = $2 where id = $1", [stuck, markup]);
    await page.waitForSelector("#dead-letters td:text-is('inventory.reserve')");
    await page.waitForSelector(".u-series:has-text('INVENTORY_PENDING')");
    await shop.ageOrder(stuck);
    await page.waitForSelector("#orders-count:text-is('1 waiting')");
    await page.waitForSelector("#orders td");
    const cells = await page.locator("#orders td").allTextContents();
    expect(cells).toEqual([stuck, "INVENTORY_PENDING", markup, expect.any(String)]);
    expect(await (await fetch(`${shop.url}/operations/overview`)).text()).not.toContain("guest");
    expect(await page.textContent(".u-series:has-text('p99') .u-value")).toMatch(/^[\d.]+ m?s$/);
    expect(await page.textContent("#trouble")).toBe("");

    await page.context().setOffline(true);
    await page.waitForSelector("#trouble:has-text('The shop did not answer.')");
    expect(await page.textContent("#orders-count")).toBe("Not known");
    expect(faults).toEqual([]);
  });
});
