import { createServer, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { type ClientOptions, createClient, type KeyStore } from "@orpheus/core/client";
import { afterTest } from "@orpheus/test-support/cleanup";
import { listen } from "@orpheus/test-support/loopback";

export function memoryKeys(): KeyStore {
  const slots = new Map<string, string>();
  return {
    get: async (slot) => slots.get(slot),
    slots: async () => [...slots.keys()],
    async swap(slot, seen, next) {
      if (slots.get(slot) !== seen) return false;
      if (next === undefined) slots.delete(slot);
      else slots.set(slot, next);
      return true;
    },
  };
}

/** A status, a status with headers and a problem's code, a dropped connection, or a function that picks one. */
export type Step =
  number | [number, Record<string, string>, string?] | "reset" | ((response: ServerResponse) => unknown);

export const STORED = { "idempotent-replayed": "false" };

/** A server that answers each request with the next step, and after the last with 200. */
export async function scripted(...steps: Step[]) {
  const requests: { key: unknown; body: string; headers: object; method?: string; at: number }[] = [];
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const { headers, method } = request;
    const body = await text(request);
    const number = requests.push({ key: headers["idempotency-key"], body, headers, method, at: performance.now() });
    const next = steps.shift() ?? 200;
    const step = typeof next === "function" ? await next(response) : next;
    if (step === "reset") return void request.socket.destroy();
    if (typeof step !== "number" && !Array.isArray(step)) return;
    const [status, extra, code] = typeof step === "number" ? [step] : step;
    response.writeHead(status, { "content-type": code ? "application/problem+json" : "application/json", ...extra });
    response.end(JSON.stringify({ code, number }));
  });
  const url = `http://127.0.0.1:${await listen(server)}/pay`;
  afterTest(() => server.close().closeAllConnections());
  const store = memoryKeys();
  /** Another tab, or the same program after a restart. */
  const another = (options: ClientOptions = {}) => createClient({ store, minDelayMs: 1, retries: 3, ...options });
  return {
    url,
    requests,
    store,
    another,
    client: another(),
    pay: { slot: "checkout", url, body: { amount: 5, currency: "usd" } },
    keys: () => [...new Set(requests.map(({ key }) => key))],
  };
}

export const status = (response: Response) => response.status;
