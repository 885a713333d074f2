import { mkdirSync, writeFileSync } from "node:fs";
import { afterTest } from "@orpheus/test-support/cleanup";
import { until } from "@orpheus/test-support/signal";
import pg from "pg";
import { expect, TestRunner } from "vitest";
import { SERVICES } from "../src/messages.ts";
import { ORDER_STATUSES, TERMINAL } from "../src/order/machine.ts";
import { PARTS, type Part } from "../src/shop.ts";

const TABLES = {
  orders: "order",
  history: "order",
  stock: "inventory",
  reservations: "inventory",
  payments: "payment",
  movements: "payment",
  shipments: "subscribers",
  emails: "subscribers",
  ledger: "provider",
} as const;

/** A look at every service's rows from outside, which no service is allowed. */
export function booksOf(urlOf: (part: Part) => string) {
  const schemaOf = (part: Part) => (part === "provider" ? part : `${part}_service`);
  const urls = [...new Set(PARTS.map(urlOf))];
  const pools = new Map(urls.map((connectionString) => [connectionString, new pg.Pool({ connectionString })]));
  for (const pool of pools.values()) afterTest(() => pool.on("error", () => {}).end());
  /** `$` before a table's name stands for the part's schema. */
  const sql = async (part: Part, text: string, values?: unknown[]): Promise<Record<string, unknown>[]> =>
    (await pools.get(urlOf(part)).query(text.replace(/\$(?=[a-z])/g, `${schemaOf(part)}.`), values)).rows;
  const stocked = new Map<string, number>();

  async function dump() {
    const tables = {};
    for (const part of new Set(Object.values(TABLES))) {
      const names = Object.keys(TABLES).filter((table) => TABLES[table] === part);
      const order = { history: "order by id", ledger: "order by at" };
      const lists = names.map(
        (name) => `(select coalesce(json_agg(t ${order[name] ?? ""}), '[]') from $${name} t) ${name}`,
      );
      Object.assign(tables, (await sql(part, `select ${lists}`))[0]);
    }
    return tables as Record<keyof typeof TABLES, Record<string, string>[]>;
  }

  async function isQuiet() {
    const [open] = await sql("order", "select 1 from $orders where not status = any($1) limit 1", [TERMINAL]);
    if (open) return false;
    for (const service of SERVICES) {
      if ((await sql(service, "select from $outbox where due_at is not null limit 1")).length > 0) return false;
    }
    return true;
  }

  return {
    sql,
    async addProduct(sku: string, onHand: number, price = 500) {
      stocked.set(sku, onHand);
      await sql("order", "insert into $products values ($1, $2, 'USD')", [sku, price]);
      await sql("inventory", "insert into $stock values ($1, $2)", [sku, onHand]);
    },

    /** Waits for every order to end, then checks the promises that must hold after any fault. */
    async audit(timeoutMs = 40_000) {
      await until(isQuiet, { everyMs: 100, timeoutMs });
      const books = await dump();
      const sold = new Map<string, number>();
      for (const order of books.orders) {
        const own = (rows: Record<string, string>[]) => rows.filter((row) => row.order_id === order.id);
        const completed = order.status === "COMPLETED";
        const entries = own(books.ledger);
        const allowed = completed ? ["authorize,capture"] : ["", "authorize,void", "authorize,capture,refund"];
        expect(allowed, `the ledger of ${order.status} ${order.id}`).toContain(entries.map(({ kind }) => kind).join());
        // With one request for each entry, the provider's own deduplication was never needed.
        for (const entry of entries)
          expect(entry).toMatchObject({ requests: 1, amount: order.amount, currency: order.currency });
        expect(
          own(books.movements)
            .map((row) => row.provider_id)
            .sort(),
        ).toEqual(entries.map(({ id }) => id).sort());
        expect(completed ? ["CONFIRMED"] : ["RELEASED", "EXPIRED"]).toContain(own(books.reservations)[0]?.status);
        expect(own(books.shipments)).toHaveLength(Number(completed));
        const ranks = own(books.history)
          .filter(({ status }) => status !== "MANUAL_REVIEW")
          .map(({ status }) => ORDER_STATUSES.indexOf(status as never));
        expect(ranks).toEqual([...new Set(ranks)].sort((one, other) => one - other));
        for (const { sku, quantity } of completed ? (order.lines as never as []) : [])
          sold.set(sku, (sold.get(sku) ?? 0) + quantity);
      }
      const ids = new Set(books.orders.map(({ id }) => id));
      expect(books.ledger.filter(({ order_id }) => !ids.has(order_id))).toEqual([]);
      for (const [sku, onHand] of stocked) {
        expect(books.stock).toContainEqual({ sku, on_hand: onHand - (sold.get(sku) ?? 0), reserved: 0 });
      }
      return books;
    },

    /** Raw evidence, in a folder that git ignores. */
    async writeTrace(name: string, timeline: unknown) {
      const folder = new URL("../traces/", import.meta.url);
      mkdirSync(folder, { recursive: true });
      const file = new URL(`${name.toLowerCase().replace(/\W+/g, "-")}.json`, folder);
      writeFileSync(file, JSON.stringify({ name, timeline, ...(await dump()) }, null, 1));
    },
  };
}

export const testName = (): string => TestRunner.getCurrentTest()?.name ?? "outside a test";
