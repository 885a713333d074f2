import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import express from "express";

export interface Entry {
  id: string;
  /** `charges`, `refunds`, `supplier`, `email` or `cms`. */
  kind: string;
  key: string | undefined;
  body: Record<string, unknown>;
}

export interface Simulator {
  url: string;
  /** Everything that the partners have done. */
  ledger: Entry[];
  /** The kinds that answer 503 for now. */
  down: Set<string>;
  close(): void;
}

/** The partners, over HTTP. The card `declined` is declined, and the supplier refuses a tour that starts with `full`. */
export async function startSimulator(): Promise<Simulator> {
  const ledger: Entry[] = [];
  const down = new Set<string>();
  const asked = new Set<Entry>();
  const app = express().use(express.json());

  app.get("/price", (_, res) => void res.json({ amount: 12_000 }));
  app.get("/supplier", (req, res) => {
    const request = ledger.find(({ kind, body }) => kind === "supplier" && body.reference === req.query.reference);
    if (request === undefined) return void res.json("not-found");
    const decision = String(request.body.tour).startsWith("full") ? "refused" : "confirmed";
    res.json(asked.has(request) ? decision : "pending");
    asked.add(request);
  });
  app.post("/:kind", ({ params: { kind }, headers, body }, res) => {
    if (down.has(kind)) return void res.sendStatus(503);
    if (body.card === "declined") return void res.sendStatus(402);
    const key = headers["idempotency-key"] as string | undefined;
    const earlier = key === undefined ? undefined : ledger.find((entry) => entry.key === key);
    const entry = earlier ?? { id: randomUUID(), kind, key, body };
    if (earlier === undefined) ledger.push(entry);
    res.json({ id: entry.id });
  });

  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    ledger,
    down,
    close: () => server.close(),
  };
}
