import type { Kysely } from "kysely";
import { z } from "zod";
import { parse, refusal } from "../platform/http.ts";
import type { OrderTables } from "./schema.ts";

export const identifier: z.ZodString = z.string().regex(/^[\w-]{1,64}$/, "Expected 1 to 64 letters, digits or dashes.");

const cartRequest = z.object({
  lines: z
    .array(z.object({ sku: identifier, quantity: z.int().min(1).max(10_000) }))
    .min(1)
    .max(100),
});

/** A cart never changes, so it is priced once, here. */
export async function createCart(db: Kysely<OrderTables>, customerId: string, request: unknown): Promise<string> {
  const { lines } = parse(cartRequest, request);
  const skus = lines.map(({ sku }) => sku);
  const products = await db.selectFrom("products").selectAll().where("sku", "in", skus).execute();
  const priced = lines.map(({ sku, quantity }, index) => {
    const product = products.find((each) => each.sku === sku);
    if (product === undefined) throw refusal(400, "unknown_sku", `lines.${index}.sku`, "There is no such product.");
    return { amount: product.price * quantity, currency: product.currency };
  });
  const { currency } = priced[0] as (typeof priced)[number];
  const foreign = priced.findIndex((line) => line.currency !== currency);
  if (foreign >= 0) throw refusal(400, "mixed_currencies", `lines.${foreign}.sku`, `This cart is in ${currency}.`);

  const id = crypto.randomUUID();
  const amount = priced.reduce((total, line) => total + line.amount, 0);
  await db
    .insertInto("carts")
    .values({ id, customer_id: customerId, lines: JSON.stringify(lines), amount, currency })
    .execute();
  return id;
}
