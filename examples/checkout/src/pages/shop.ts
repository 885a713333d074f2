import { createClient, localStorageKeys, OrpheusError } from "@orpheus/core/client";
import type { OrderTables } from "../order/schema.ts";
import { rememberChoices, showChoices } from "./choices.ts";
import { byId } from "./dom.ts";
import { followOrder } from "./order-view.ts";

const slot = "checkout";
/** The order on show, kept for the next load. */
const ORDER = "checkout:order";

const client = createClient({ store: localStorageKeys({ scope: "guest" }) });
const form = byId<HTMLFormElement>("checkout");
const choices = byId<HTMLFieldSetElement>("choices");
const pay = byId<HTMLButtonElement>("pay");
const notice = byId("notice");

/** Made by the first click. The second of a double click finds it, and so sends the same request. */
let request: Promise<object> | undefined;

// Pay stays enabled until there is an order. It is the key, and not the button, that prevents a second charge.
form.onsubmit = (event) => {
  event.preventDefault();
  request ??= fillCart(new FormData(form));
  choices.disabled = true;
  notice.textContent = "Placing your order…";
  request.then((body) => client.send({ slot, url: "/checkout", body }, consume)).catch(explain);
};

byId("again").onclick = () => {
  localStorage.removeItem(ORDER);
  location.reload();
};

try {
  const products: OrderTables["products"][] = await (await fetch("/products")).json();
  showChoices(products);
  rememberChoices(form);
  // A reload may have cut a checkout short. This sends it again under its first key.
  if ((await client.pending()).length > 0) await resume();
  const orderId = localStorage.getItem(ORDER);
  if (orderId === null) allowChoosing();
  else show(orderId);
} catch (error) {
  explain(error);
}

async function fillCart(fields: FormData): Promise<object> {
  const lines = [{ sku: fields.get("sku"), quantity: Number(fields.get("quantity")) }];
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("/carts", { method: "POST", headers, body: JSON.stringify({ lines }) });
  const body = await response.json();
  if (!response.ok) throw new Error(body.detail ?? body.title);
  return { cartId: body.cartId, paymentToken: fields.get("card") };
}

function resume(): Promise<unknown> {
  choices.disabled = true;
  notice.textContent = "Finishing the checkout that you started…";
  return client.resume({ slot }, consume);
}

/** The key is dropped once this returns, so the order's id is saved first. */
async function consume(response: Response): Promise<void> {
  const body = await response.json();
  // A cart that has an order already is refused, with that order's id.
  const orderId: string | undefined = body.orderId ?? body.details?.orderId;
  if (orderId === undefined) return allowChoosing(body.detail ?? body.title);
  localStorage.setItem(ORDER, orderId);
  show(orderId);
}

function show(orderId: string): void {
  notice.textContent = "";
  if (byId("order").hidden) void followOrder(orderId);
  choices.disabled = true;
  pay.disabled = true;
}

function allowChoosing(message?: string): void {
  request = undefined;
  choices.disabled = false;
  pay.disabled = false;
  if (message !== undefined) notice.textContent = message;
}

function explain(error: unknown): void {
  const code = error instanceof OrpheusError ? error.code : undefined;
  // Another tab's checkout holds the slot.
  if (code === "payload_mismatch") resume().catch(explain);
  else if (code === "outcome_unknown") notice.textContent = "We are still confirming your order. Reload to ask again.";
  else allowChoosing(`That did not work: ${(error as Error).message}`);
}
