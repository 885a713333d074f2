import type { Currency } from "../messages.ts";
import { majorUnits } from "../money.ts";
import { type OrderStatus, type Reason, TERMINAL } from "../order/machine.ts";
import { byId, duration, element, pause } from "./dom.ts";

interface OrderView {
  readonly status: OrderStatus;
  readonly reason?: Reason;
  readonly amount: number;
  readonly currency: Currency;
  readonly history: readonly { status: OrderStatus; at: string }[];
}

const POLL_MS = 250;

const MEANINGS: Record<OrderStatus, string> = {
  PENDING: "Order placed",
  INVENTORY_PENDING: "Asking for the stock",
  INVENTORY_RESERVED: "Stock is held for you",
  PAYMENT_PENDING: "Authorizing your card",
  PAYMENT_UNKNOWN: "No answer, so asking the provider what happened",
  PAYMENT_AUTHORIZED: "Card authorized",
  CONFIRMING: "Taking the payment",
  CONFIRMED: "Paid",
  FULFILLMENT_PENDING: "Arranging the shipment",
  COMPLETED: "On its way",
  CANCELLING: "Undoing any payment",
  COMPENSATION_PENDING: "Returning the stock",
  CANCELLED: "Cancelled, at no cost to you",
  EXPIRED: "Expired, at no cost to you",
  MANUAL_REVIEW: "A person will look at this order",
};

/** Shows an order until it ends. A poll that fails is tried again, so the page outlasts a restart of the shop. */
export async function followOrder(orderId: string): Promise<void> {
  byId("no-order").hidden = true;
  byId("order").hidden = false;
  byId("order-id").textContent = orderId;
  for (; ; await pause(POLL_MS)) {
    const response = await fetch(`/orders/${encodeURIComponent(orderId)}`).catch(() => undefined);
    const order: OrderView | undefined = response?.ok ? await response.json().catch(() => undefined) : undefined;
    if (order !== undefined) render(order);
    else byId("summary").textContent = response?.status === 404 ? "The shop has no such order." : "Reconnecting…";
    if (response?.status === 404 || (order !== undefined && TERMINAL.includes(order.status))) break;
  }
  byId("again").hidden = false;
}

function render({ status, reason, amount, currency, history }: OrderView): void {
  const why = reason === undefined ? "" : ` · ${reason.replaceAll("_", " ")}`;
  byId("summary").textContent = `${majorUnits(amount, currency)} ${currency}${why}`;
  Object.assign(byId("status"), { textContent: status, className: `badge ${status}` });
  const list = byId("history");
  const placedAt = Date.parse(history[0]?.at ?? "");
  for (const { status, at } of history.slice(list.children.length)) {
    const elapsed = element("time", { className: "quiet" }, duration((Date.parse(at) - placedAt) / 1000));
    list.append(element("li", {}, element("code", {}, status), element("span", {}, MEANINGS[status]), elapsed));
  }
}
