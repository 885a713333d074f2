import { until } from "@orpheus/test-support/signal";
import { expect, test } from "vitest";
import { customerAt } from "../customer.ts";
import { useShop } from "../harness.ts";

const openShop = useShop();
const BOOK = [{ sku: "BOOK", quantity: 1 }];

test("the response is lost after commit", async () => {
  const { guest, failAt, audit } = await openShop();
  failAt("checkout:after-commit", 1);
  const cartId = await guest.cart(BOOK);
  expect((await guest.checkout(cartId, "tok_ok", "key")).status).toBe(500);
  const retry = await guest.checkout(cartId, "tok_ok", "key");
  expect([retry.status, retry.headers.get("Idempotent-Replayed")]).toEqual([202, "true"]);
  const { orders, reservations } = await audit();
  expect(orders).toMatchObject([{ id: retry.body.orderId, status: "COMPLETED" }]);
  expect(reservations).toHaveLength(1);
});

test("one cart, two tabs, two keys", async () => {
  const { guest, stopAt, sql, audit } = await openShop();
  const commit = stopAt("checkout:before-commit");
  const first = guest.checkout("CART-123");
  await commit.reached();
  const second = guest.checkout("CART-123");
  const waiting = "select from pg_stat_activity where datname = current_database() and wait_event = 'transactionid'";
  await until(async () => (await sql("order", waiting)).length > 0);
  commit.open();
  const { orderId } = (await first).body;
  expect(await second).toMatchObject({ status: 409, body: { code: "cart_checked_out", details: { orderId } } });
  expect((await audit()).orders).toHaveLength(1);
});

test("two buyers, one unit", async () => {
  const { url, stopAt, audit } = await openShop();
  const reserve = stopAt("inventory.reserve:before-publish");
  await Promise.all(["ann", "bob"].map((name) => customerAt(url, name).buy("LAST-PHONE")));
  await reserve.reached(2);
  reserve.open();
  const { orders, payments, stock } = await audit();
  expect(orders.map(({ status, reason }) => `${status} ${reason}`).sort()).toEqual([
    "CANCELLED out_of_stock",
    "COMPLETED null",
  ]);
  expect(payments).toMatchObject([{ status: "CAPTURED", amount: 79_900 }]);
  expect(stock).toContainEqual({ sku: "LAST-PHONE", on_hand: 0, reserved: 0 });
});

test("one line of three is out of stock", async () => {
  const { guest, audit } = await openShop();
  const orderId = await guest.buy([...BOOK, { sku: "LAST-PHONE", quantity: 2 }, { sku: "TSHIRT", quantity: 3 }]);
  const { stock, payments } = await audit();
  expect(await guest.order(orderId)).toMatchObject({ status: "CANCELLED", reason: "out_of_stock" });
  expect(stock.map(({ reserved }) => reserved)).toEqual([0, 0, 0, 0]);
  expect(payments).toEqual([]);
});

test("carts that list the same SKUs in opposite orders do not deadlock", async () => {
  const { guest, stopAt, addProduct, passes, sql, audit } = await openShop();
  const lines = ["A", "B", "C", "A"].map((sku) => ({ sku, quantity: 1 }));
  for (const sku of "ABC") await addProduct(sku, 12);
  await sql("inventory", "create table $updates (n serial, tx bigint, sku text)");
  await sql(
    "inventory",
    "create rule log as on update to $stock do also insert into $updates (tx, sku) values (txid_current(), old.sku)",
  );
  const reserve = stopAt("inventory.reserve:before-publish");
  for (let n = 0; n < 4; n++) await guest.buy(n % 2 ? lines : lines.toReversed());
  await reserve.reached(4);
  reserve.open();
  expect((await audit()).shipments).toHaveLength(4);
  expect(passes("inventory.reserve:before-commit")).toBe(4);
  const lockOrders = await sql(
    "inventory",
    "select distinct string_agg(sku, '' order by n) skus from $updates group by tx",
  );
  expect(lockOrders).toEqual([{ skus: "ABC" }]);
});

test("the order stalls before payment", async () => {
  const { guest, stopAt, ageHolds, passes, audit } = await openShop({ tuning: { batchSize: 2 } });
  const authorize = stopAt("payment.authorize:before-publish");
  const ids = await Promise.all([1, 2, 3, 4, 5].map(() => guest.buy("BOOK")));
  await authorize.reached(5);
  expect(await guest.stock("BOOK")).toEqual({ onHand: 100, reserved: 5, available: 95 });
  const release = stopAt("inventory.release:before-publish");
  await ageHolds();
  await release.reached(5);
  for (const id of ids) expect(passes("inventory.expired:before-publish", id)).toBe(1);
  release.open();
  for (const id of ids) await guest.reaches(id, "EXPIRED");

  // The commands that stalled arrive after all.
  authorize.open();
  const { orders, ledger } = await audit();
  expect(orders).toMatchObject(ids.map(() => ({ status: "EXPIRED", reason: "hold_expired" })));
  expect(ledger).toEqual([]);
});

test("the hold expires just as the payment succeeds, and expiry wins", async () => {
  const { guest, stopAt, ageHolds, audit } = await openShop();
  const [confirm, expiry] = [stopAt("inventory.confirm:before-publish"), stopAt("expiry:before-commit")];
  const orderId = await guest.buy("BOOK");
  await confirm.reached();
  await ageHolds();
  await expiry.reached();
  confirm.open();
  expiry.open();
  expect((await audit()).orders).toMatchObject([{ status: "EXPIRED" }]);
  expect(await guest.ledger(orderId)).toEqual(["authorize", "void"]);
});

test("the hold expires just as the payment succeeds, and the payment wins", async () => {
  const { guest, stopAt, sql, inventory, passes, audit } = await openShop();
  // The hold must be overdue and not yet swept, so the sweep is kept busy with another.
  const [confirm, expiry] = [stopAt("inventory.confirm:before-publish"), stopAt("expiry:before-commit")];
  const commit = stopAt("inventory.confirm:before-commit");
  await sql("inventory", "insert into $reservations values (gen_random_uuid(), 'ACTIVE', '[]', null, now(), now())");
  await expiry.reached();
  const orderId = await guest.buy("BOOK");
  await confirm.reached();
  await sql("inventory", "update $reservations set expires_at = now() where order_id = $1", [orderId]);
  confirm.open();
  await commit.reached();
  await inventory.sweeps[0]();
  commit.open();
  await guest.reaches(orderId, "COMPLETED");
  expect(passes("expiry:before-commit", orderId)).toBe(0);
  expect((await audit()).orders).toMatchObject([{ status: "COMPLETED" }]);
});

test("a release arrives before its reserve", async () => {
  const { guest, order, stopAt, passes, audit } = await openShop();
  const reserve = stopAt("inventory.reserve:before-publish");
  const orderId = await guest.buy("BOOK");
  await order.enqueue({ topic: "inventory.release", payload: { orderId } });
  await guest.reaches(orderId, "CANCELLED");
  reserve.open();
  const { reservations, payments } = await audit();
  expect(passes("inventory.reserve:before-commit")).toBe(1);
  expect(reservations).toMatchObject([{ status: "RELEASED" }]);
  expect(payments).toEqual([]);
});
