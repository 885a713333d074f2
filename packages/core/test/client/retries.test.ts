import { inspect } from "node:util";
import { gate, until } from "@orpheus/test-support/signal";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { STORED, scripted, status } from "./fixture.ts";

const UNKNOWN = { code: "outcome_unknown" };
const cutShort = (response) => response.writeHead(200, { "content-length": 9 }).write("{", () => response.destroy());

test.each(
  [
    "reset",
    cutShort,
    408,
    409,
    425,
    429,
    500,
    503,
    [409, {}, "in_progress"],
    [409, { "retry-after": "0" }, "busy"],
  ].map((step) => [step]),
)("%j is retried, even on the first send", async (step) => {
  const { client, pay, requests, keys } = await scripted(step);
  expect(await client.send(pay, status)).toBe(200);
  expect([requests.length, keys().length]).toEqual([2, 1]);
});

test.each([200, 204, 303, 402, 409, 429, 502])("a stored %i is final, on a retry too", async (code) => {
  const { client, pay, requests } = await scripted("reset", [code, STORED]);
  expect(await client.send(pay, status)).toBe(code);
  expect([requests.length, await client.pending()]).toEqual([2, []]);
});

test.each([
  ["held", [409, {}, "held"]],
  ["a redirect to a login page", [302, { location: "/login" }]],
  ["a Retry-After past the longest wait", [503, { "retry-after": "3600" }]],
])("%s ends the retries, and keeps the key", async (_what, step) => {
  const { client, pay, requests } = await scripted(step);
  await expect(client.send(pay, status)).rejects.toMatchObject({
    ...UNKNOWN,
    details: { status: step[0], code: step[2] },
  });
  expect([requests.length, (await client.pending()).length]).toEqual([1, 1]);
});

test("giving up says that the outcome is unknown, and keeps the key", async () => {
  const { client, pay, requests } = await scripted(500, 500, 500, 500);
  await expect(client.send(pay, status)).rejects.toThrow("The outcome is unknown");
  expect([requests.length, (await client.pending()).length]).toEqual([4, 1]);
});

test("a form is sent as a form, on resume too", async () => {
  const { client, pay, requests } = await scripted();
  await client.prepare({ ...pay, method: "PUT", body: new URLSearchParams({ note: "a&b" }) });
  await client.resume({ slot: "checkout" }, status);
  expect(requests).toMatchObject([
    {
      method: "PUT",
      body: "note=a%26b",
      headers: { "content-type": "application/x-www-form-urlencoded;charset=UTF-8" },
    },
  ]);
});

describe("waits", () => {
  async function gaps(headers: Record<string, string>, random: number, options = {}) {
    const { another, pay } = await scripted();
    vi.useFakeTimers();
    vi.spyOn(Math, "random").mockReturnValue(random);
    onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
    const times: number[] = [];
    const fetch = async () => {
      times.push(Date.now());
      return new Response(null, { status: 503, headers });
    };
    let ended = false;
    const sending = another({ fetch, minDelayMs: 100, ...options }).send(pay, status);
    void sending.catch(() => {
      ended = true;
    });
    while (!ended) await vi.runAllTimersAsync();
    return times.slice(1).map((time, index) => Math.floor((time - times[index]) / 10) * 10);
  }

  test("double, up to the longest", async () =>
    expect(await gaps({}, 0, { maxDelayMs: 300 })).toEqual([100, 200, 300]));

  test("are jittered", async () => expect(await gaps({}, 0.5)).toEqual([150, 300, 600]));

  test("honour Retry-After in seconds", async () =>
    expect(await gaps({ "retry-after": "2" }, 0)).toEqual([2100, 2200, 2400]));

  test("honour a Retry-After date by the server's clock", async () => {
    const headers = { date: "Mon, 01 Jan 2001 00:00:00 GMT", "retry-after": "Mon, 01 Jan 2001 00:00:03 GMT" };
    expect(await gaps(headers, 0)).toEqual([3100, 3200, 3400]);
  });
});

describe("an abort", () => {
  test("before the call saves nothing", async () => {
    const { client, pay } = await scripted();
    await expect(client.send({ ...pay, signal: AbortSignal.abort() }, status)).rejects.toMatchObject({
      name: "AbortError",
    });
    expect(await client.pending()).toEqual([]);
  });

  test.each([
    ["a send", () => {}],
    ["a backoff", 500],
    ["a Retry-After", [503, { "retry-after": "3000" }]],
  ])("during %s leaves the outcome unknown, and keeps the key", async (what, step) => {
    const { another, pay, requests } = await scripted(step);
    const stop = new AbortController();
    let arrived = false;
    const whole = async (url, init) => {
      const response = await fetch(url, init);
      await response.clone().text();
      arrived = true;
      return response;
    };
    const client = another({ fetch: whole, minDelayMs: 3e6, maxDelayMs: 3e6, timeoutMs: 3e6 });
    const sending = client.send({ ...pay, signal: stop.signal }, status);
    await until(() => (what === "a send" ? requests.length : arrived));
    stop.abort("left");
    await expect(sending).rejects.toMatchObject(UNKNOWN);
    expect([requests.length, (await client.pending()).length]).toEqual([1, 1]);
  });

  test("of one click of two leaves the other its answer", async () => {
    for (const aborted of [0, 1]) {
      const at = gate();
      const { client, pay, keys } = await scripted(() => at.pass().then(() => 200));
      const stop = new AbortController();
      const clicks = [0, 1].map((index) =>
        client.send({ ...pay, signal: index === aborted ? stop.signal : undefined }, status),
      );
      await at.reached();
      // As if another tab had its answer by now.
      await client.forget("checkout");
      stop.abort();
      await expect(clicks[aborted]).rejects.toMatchObject(UNKNOWN);
      at.open();
      expect([await clicks[1 - aborted], keys().length]).toEqual([200, 1]);
    }
  });
});

test("a header that HTTP does not allow gets a typed error, which does not quote it", async () => {
  const { another, client, pay, requests } = await scripted();
  const headers = { authorization: "Bearer sk_live\n1" };
  const attempts = [
    ["invalid_input", async () => another({ headers })],
    ["invalid_input", () => client.send({ ...pay, headers }, status)],
    ["invalid_input", () => client.resume({ slot: pay.slot, headers }, status)],
    ["outcome_unknown", () => another({ headers: () => headers }).send(pay, status)],
  ];
  for (const [code, attempt] of attempts) {
    const error = await attempt().catch((thrown) => thrown);
    expect(error.code).toBe(code);
    expect(inspect(error, { depth: null })).not.toContain("sk_live");
  }
  expect(requests).toEqual([]);
});
