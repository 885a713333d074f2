import { page } from "../platform/page.ts";
import type { Service } from "../platform/service.ts";
import type { OrderTables } from "./schema.ts";

/** The shop page needs only Order, so it works however the services are arranged. */
export function addStorefront({ routes, store }: Service<OrderTables>): void {
  routes.use(page("/", "shop"));
  routes.get("/products", async (_request, response) => {
    response.json(await store.db.selectFrom("products").selectAll().orderBy("sku", "desc").limit(100).execute());
  });
}
