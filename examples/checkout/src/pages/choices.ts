import { majorUnits } from "../money.ts";
import type { OrderTables } from "../order/schema.ts";
import type { Token } from "../provider/tokens.ts";
import { byId, element } from "./dom.ts";

const SAVED = "checkout:choices";

const CARDS: Record<Token, string> = {
  tok_ok: "Succeeds",
  tok_declined: "Is declined",
  tok_timeout_charged: "Succeeds, and the answer is lost",
  tok_timeout_lost: "The request is lost",
  tok_flaky: "Fails twice, then succeeds",
};

export function showChoices(products: readonly OrderTables["products"][]): void {
  const prices = products.map(
    ({ sku, price, currency }) => [sku, `${majorUnits(price, currency)} ${currency}`] as const,
  );
  radios("sku", prices);
  radios("card", Object.entries(CARDS));
}

/** So that after a reload the form still shows what was bought. */
export function rememberChoices(form: HTMLFormElement): void {
  const saved = new URLSearchParams(sessionStorage.getItem(SAVED) ?? "");
  for (const [name, value] of saved) (form.elements.namedItem(name) as RadioNodeList).value = value;
  form.onchange = () => {
    const fields = [...new FormData(form)] as [string, string][];
    sessionStorage.setItem(SAVED, String(new URLSearchParams(fields)));
  };
}

function radios(name: string, options: readonly (readonly [value: string, note: string])[]): void {
  const labels = options.map(([value, note], index) =>
    element(
      "label",
      { className: "choice" },
      element("input", { type: "radio", name, value, checked: index === 0 }),
      element("code", {}, value),
      element("span", { className: "quiet" }, note),
    ),
  );
  byId(`${name}-choices`).replaceChildren(...labels);
}
