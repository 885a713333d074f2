import { until } from "@orpheus/test-support/signal";
import { expect, test } from "vitest";
import { MESSAGES } from "../../src/messages.ts";
import { useShop } from "../harness.ts";

const openShop = useShop();

test("a message is duplicated or reordered", async () => {
  const { guest, order, sql, stopAt, audit } = await openShop();
  await sql("order", "create table public.sent as select topic, payload from $outbox");
  for (const service of ["order", "inventory", "payment", "subscribers"] as const) {
    await sql(
      service,
      "create rule copy as on insert to $outbox do also insert into public.sent values (new.topic, new.payload)",
    );
  }
  const sendAllAgain = async () => {
    const sent = await sql("order", "select distinct topic, payload from public.sent order by topic desc");
    // Under new ids, so that the inbox cannot help.
    await Promise.all(sent.map(({ topic, payload }) => order.enqueue({ topic, payload: JSON.parse(payload) })));
    return sent.length;
  };
  const capture = stopAt("capture:before-call");
  const orderId = await guest.buy("BOOK");
  await capture.reached();
  await sendAllAgain();
  capture.open();
  const before = await audit();

  expect(await sendAllAgain()).toBeGreaterThan(10);
  await order.enqueue({ topic: "inventory.release", payload: { orderId } });
  for (const topic of ["payment.unknown", "payment.declined", "inventory.expired"]) {
    await order.enqueue({ topic, payload: { orderId } });
  }
  const after = await audit();
  expect(after.orders).toMatchObject([{ status: "COMPLETED" }]);
  for (const table of ["history", "reservations", "ledger", "emails"]) expect(after[table]).toEqual(before[table]);
});

test("the relay dies between publish and mark", async () => {
  const { guest, failAt, passes, audit } = await openShop();
  for (const topic of Object.keys(MESSAGES)) failAt(`${topic}:after-publish`, 1);
  await guest.buy("BOOK");
  expect((await audit()).orders).toMatchObject([{ status: "COMPLETED" }]);
  for (const topic of ["inventory.reserve", "payment.authorize", "payment.captured"]) {
    expect([passes(`${topic}:after-publish`), passes(`${topic}:before-commit`)]).toEqual([2, 1]);
  }
  expect([passes("authorize:before-call"), passes("capture:before-call"), passes("email:before-commit")]).toEqual([
    1, 1, 1,
  ]);
});

test("a message always fails", async () => {
  const { guest, order, at, audit } = await openShop({ tuning: { maxAttempts: 3 } });
  let poisoned: string | undefined;
  at("inventory.reserve:before-commit", (orderId) => {
    poisoned ??= orderId;
    if (orderId === poisoned) throw new Error("A bug");
  });
  const stuck = await guest.buy("BOOK");
  await until(() => poisoned);
  await guest.reaches(await guest.buy("BOOK"), "COMPLETED");
  const letter = await until(async () => (await order.outbox.deadLetters())[0]);
  expect(letter).toMatchObject({ topic: "inventory.reserve", attempts: 3 });
  expect((await guest.order(stuck)).status).toBe("INVENTORY_PENDING");

  poisoned = "none";
  await order.outbox.replay([letter.id]);
  expect((await audit()).shipments).toHaveLength(2);
});

test("a subscriber always fails", async () => {
  const { guest, order, failAt, ageOrder, audit } = await openShop({ tuning: { maxAttempts: 2, maxResends: 0 } });
  const [fixShipping, fixEmail] = [failAt("shipping:before-commit"), failAt("email:before-commit")];
  const orderId = await guest.buy("BOOK");
  const deadLetter = () => until(async () => (await order.outbox.deadLetters())[0]?.id);
  await deadLetter();
  await ageOrder(orderId);
  expect((await guest.order(orderId)).status).toBe("FULFILLMENT_PENDING");

  fixShipping();
  await order.outbox.replay([await deadLetter()]);
  expect(await audit()).toMatchObject({ orders: [{ status: "COMPLETED" }], emails: [] });
  fixEmail();
  await order.outbox.replay([await deadLetter()]);
  expect((await audit()).emails).toHaveLength(1);
});

test("an order is stuck, and the sweep sends its command again", async () => {
  const { guest, payment, failAt, ageOrder, passes, audit } = await openShop({ tuning: { maxAttempts: 1 } });
  failAt("payment.authorized:before-publish", 1);
  const orderId = await guest.buy("BOOK");
  await until(async () => (await payment.outbox.backlog()).dead);
  await ageOrder(orderId);
  expect((await audit()).orders).toMatchObject([{ status: "COMPLETED" }]);
  expect([passes("payment.authorize:before-commit"), passes("authorize:before-call")]).toEqual([2, 1]);
});

test("an order is stuck, and the sweep repairs it", async () => {
  const { guest, order, failAt, sql, ageOrder, audit } = await openShop({ tuning: { maxAttempts: 1 } });
  failAt("inventory.reserve:before-publish", 1);
  const orderId = await guest.buy("BOOK");
  await until(async () => (await order.outbox.backlog()).dead);
  await sql("order", "update $orders set stage = 'PENDING'; delete from $history where status <> 'PENDING'");
  await ageOrder(orderId);
  expect((await audit()).history[1]).toMatchObject({ status: "INVENTORY_PENDING", event: "overdue" });
});

test("an order is stuck, and the sweep gives it to a person", async () => {
  const { guest, order, failAt, ageOrder, audit } = await openShop({ tuning: { maxAttempts: 1, maxResends: 2 } });
  const fix = failAt("inventory.reserve:before-commit");
  const orderId = await guest.buy("BOOK");
  for (const status of ["INVENTORY_PENDING", "INVENTORY_PENDING", "MANUAL_REVIEW"]) {
    await ageOrder(orderId);
    expect((await guest.order(orderId)).status).toBe(status);
  }
  await until(async () => (await order.outbox.backlog()).dead === 3);
  fix();
  await order.resend(orderId);
  expect((await audit()).orders).toMatchObject([{ status: "COMPLETED" }]);
});
