import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterTest } from "@orpheus/test-support/cleanup";
import { findProgram, lacks } from "@orpheus/test-support/programs";
import { gate, until } from "@orpheus/test-support/signal";
import { type Browser, chromium } from "playwright-core";
import { build } from "tsup";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startShop } from "./shop.ts";

const PAGE = `<!doctype html><button>Pay</button><output></output>
<script type="module">
  import { createClient, localStorageKeys } from "/client.js";
  const client = createClient({ store: localStorageKeys() });
  const show = async (response) => {
    document.querySelector("output").textContent = JSON.stringify(await response.json());
  };
  document.querySelector("button").onclick = () => client.send({ slot: "checkout", url: "/pay", body: { amount: 5 } }, show);
  Object.assign(window, { client, localStorageKeys, resumed: client.resume({ slot: "checkout" }, show) });
</script>`;

describe.skipIf(lacks("chromium"))("in Chromium", () => {
  let browser: Browser;
  let script: string;

  beforeAll(async () => {
    const outDir = await mkdtemp(join(tmpdir(), "orpheus-client-"));
    const entry = { client: join(import.meta.dirname, "../../src/client/index.ts") };
    await build({ entry, outDir, config: false, format: "esm", platform: "browser", noExternal: [/./], silent: true });
    script = await readFile(join(outDir, "client.js"), "utf8").finally(() => rm(outDir, { recursive: true }));
    const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
    browser = await chromium.launch({ executablePath: findProgram("chromium"), args });
  });
  afterAll(() => browser?.close());

  async function visit() {
    const shop = await startShop({ "/": ["text/html", PAGE], "/client.js": ["text/javascript", script] });
    const context = await browser.newContext();
    afterTest(() => context.close());
    const openTab = async () => {
      const page = await context.newPage();
      await page.goto(shop.url);
      await page.evaluate("resumed");
      return page;
    };
    return { ...shop, openTab };
  }
  const shown = async (page) => JSON.parse(await page.locator("output:not(:empty)").textContent());

  test("a page that is reloaded after sending gets the first answer with the same key", async () => {
    const { openTab, provider, keys, statuses } = await visit();
    const at = gate();
    provider.afterCharge = at.pass;
    const page = await openTab();
    await page.dblclick("button");
    await at.reached();
    await page.reload();
    await until(() => statuses.includes(409));
    at.open();
    expect([await shown(page)]).toEqual(provider.ledger);
    expect(new Set(keys).size).toBe(1);
    expect(await page.evaluate("resumed.then(() => localStorage.length)")).toBe(0);
  });

  test("two tabs that pay at once make one charge, and both show it", async () => {
    const { openTab, provider, keys } = await visit();
    provider.afterCharge = () => until(() => keys.length > 1);
    const tabs = [await openTab(), await openTab()];
    await Promise.all(tabs.map((tab) => tab.click("button")));
    for (const tab of tabs) expect([await shown(tab)]).toEqual(provider.ledger);
  });

  test("tabs that race for one slot lose no write", async () => {
    const { openTab } = await visit();
    const tabs = [await openTab(), await openTab(), await openTab()];
    const count = `(async () => {
      const keys = localStorageKeys();
      for (let won = 0; won < 30; ) {
        const seen = await keys.get("count");
        if (await keys.swap("count", seen, String(Number(seen ?? 0) + 1))) won++;
      }
    })()`;
    await Promise.all(tabs.map((tab) => tab.evaluate(count)));
    expect(await tabs[0].evaluate('localStorageKeys().get("count")')).toBe("90");
  });

  test("a tab whose localStorage lags still sees another's key", async () => {
    const { openTab } = await visit();
    const [first, lagging] = [await openTab(), await openTab()];
    await lagging.evaluate("void (Storage.prototype.getItem = () => null)");
    const prepare = 'client.prepare({ slot: "checkout", url: "/pay" })';
    const saved = await first.evaluate(prepare);
    expect(await lagging.evaluate(prepare)).toEqual(saved);
  });

  test("a hidden redirect keeps the key, which another scope does not see", async () => {
    const page = await (await visit()).openTab();
    const send = 'client.send({ slot: "checkout", url: "/moved" }, () => "consumed").catch((error) => error.code)';
    expect(await page.evaluate(send)).toBe("outcome_unknown");
    const slots = 'Promise.all([localStorageKeys().slots(), localStorageKeys({ scope: "user-2" }).slots()])';
    expect(await page.evaluate(slots)).toEqual([["checkout"], []]);
  });
});
