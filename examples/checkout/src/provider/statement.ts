import { stringify } from "csv-stringify/sync";
import type { RequestHandler } from "express";
import { majorUnits } from "../money.ts";
import { parse } from "../platform/http.ts";
import { dayQuery, SETTLED_KINDS } from "../settlement/entry.ts";
import type { Ledger } from "./ledger.ts";

const columns = ["id", "order_id", "kind", "amount", "currency", "at"];

/** A day's captures and refunds, as a provider's dashboard exports them. */
export function serveStatement(ledger: Ledger): RequestHandler {
  return async (request, response) => {
    const { from, to } = parse(dayQuery, request.query);
    const rows = (await ledger.entries())
      .filter(({ kind, at }) => SETTLED_KINDS.some((settled) => settled === kind) && at >= from && at < to)
      .map(({ id, orderId, kind, amount, currency, at }) => [
        id,
        orderId,
        kind,
        majorUnits(amount, currency),
        currency,
        at.toISOString(),
      ]);
    response.attachment(`settlement-${request.query.day}.csv`).send(stringify(rows, { header: true, columns }));
  };
}
