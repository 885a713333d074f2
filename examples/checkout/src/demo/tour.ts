import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Provider } from "@orpheus/test-support/provider";

interface Answer {
  status: number;
  replayed: string | null;
  retryAfter: string | null;
  body: { code?: string };
}

const DUPLICATES = 20;

/** Plays a client of the service at `url`. Prints each answer, and throws at the first wrong one. */
export async function paymentTour(url: string, provider: Provider): Promise<void> {
  async function pay(orderId: string, amount: number, token = "ok", path = "/charges"): Promise<Answer> {
    const response = await fetch(url + path, {
      method: "POST",
      headers: { "content-type": "application/json", "idempotency-key": `pay-${orderId}` },
      body: JSON.stringify({ orderId, amount, token }),
    });
    const { status, headers } = response;
    return {
      status,
      replayed: headers.get("idempotent-replayed"),
      retryAfter: headers.get("retry-after"),
      body: await response.json(),
    };
  }

  console.log("\n1. A charge");
  const first = show("POST order-1", await pay("order-1", 1999), 201);

  console.log("\n2. The same request again gets the stored answer");
  assert.deepEqual(show("POST order-1", await pay("order-1", 1999), 201), { ...first, replayed: "true" });

  console.log(`\n3. ${DUPLICATES} duplicates at once`);
  const burst = await Promise.all(Array.from({ length: DUPLICATES }, () => pay("order-2", 4500)));
  const summaries = burst.map(summarise);
  for (const summary of new Set(summaries)) {
    print(`${summaries.filter((other) => other === summary).length} x POST order-2`, summary);
  }
  assert.equal(burst.filter(({ replayed }) => replayed === "false").length, 1);
  assert.ok(burst.every(({ status, body }) => status === 201 || body.code === "in_progress"));

  console.log("\n4. A used key with another amount is refused");
  show("POST order-1", await pay("order-1", 999_999), 422, "payload_mismatch");

  console.log("\n5. A decline is final, and is replayed without asking the provider again");
  show("POST order-3", await pay("order-3", 800, "declined"), 402);
  show("POST order-3", await pay("order-3", 800, "declined"), 402);
  assert.equal(provider.requests.filter(({ token }) => token === "declined").length, 1);

  console.log("\n6. The provider takes the money and its answer is lost; the retry asks instead of charging");
  const doubt = show("POST order-4", await pay("order-4", 12_000, "answer-lost"), 503, "outcome_unknown");
  print("wait", `${doubt.retryAfter} s, as Retry-After says`);
  await sleep(Number(doubt.retryAfter) * 1000);
  show("POST order-4", await pay("order-4", 12_000, "answer-lost"), 201);

  console.log("\n7. A database call inside the RPC phase is refused");
  show("POST order-5", await pay("order-5", 300, "ok", "/careless-charges"), 500, "phase_violation");
}

function show(label: string, answer: Answer, status: number, code?: string): Answer {
  print(label, summarise(answer));
  assert.equal(answer.status, status);
  if (code) assert.equal(answer.body.code, code);
  return answer;
}

function summarise({ status, body, replayed }: Answer): string {
  return `${status} ${body.code ?? JSON.stringify(body)}${replayed === "true" ? " (replayed)" : ""}`;
}

function print(label: string, text: string): void {
  console.log(`   ${label.padEnd(18)} ${text}`);
}
