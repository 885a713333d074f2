/** The oracle. `/plain` moves money as often as it is asked, and `/keyed` once for each Idempotency-Key. */
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { LATE_MS, type Movement, now } from "../payment.ts";
import { Random } from "../random.ts";
import type { Order } from "./provider-client.ts";
import { config, onCommand, serve, tell } from "./role.ts";

type Answer = readonly [status: number, body: object] | "reset";
type Behaviour = (act: () => Answer, lateMs: number) => Answer | Promise<Answer>;

const BROKEN: Answer = [503, {}];

const MISBEHAVIOURS: Record<string, Behaviour> = {
  "request lost": () => "reset",
  "answer lost": (act) => act() && "reset",
  "answer late": (act, lateMs) => sleep(lateMs, act()),
  "effect late": (act, lateMs) => sleep(lateMs).then(act),
  "5xx, no effect": () => BROKEN,
  "5xx after the effect": (act) => act() && BROKEN,
  "5xx before the effect": (act, lateMs) => setTimeout(act, lateMs) && BROKEN,
  "429": () => [429, {}],
};
/** In a thousand requests. A key that has met one fault meets the next more often, since the bugs are in sequences. */
const FIRST_ODDS = 24;
const LATER_ODDS = 200;

const movements: Movement[] = [];
const byProviderKey = new Map<string, Movement | "declined">();
const troubled = new Map<string, number>();
/** The keys for which `/keyed` prevented a second movement. */
const repeated = new Set<string>();
let behaves = false;

function answerFor(found: Movement | "declined" | undefined): Answer {
  if (found === undefined) return [404, {}];
  return found === "declined" ? [402, {}] : [200, { id: found.id }];
}

function move({ key, type, amount, declined }: Order, providerKey: string, honoursKey: boolean): Answer {
  const earlier = byProviderKey.get(providerKey);
  if (honoursKey && earlier !== undefined) {
    repeated.add(key);
    return answerFor(earlier);
  }
  const made = declined ? "declined" : { id: `m${movements.length}`, key, type, amount, at: now() };
  if (made !== "declined") movements.push(made);
  byProviderKey.set(providerKey, made);
  return answerFor(made);
}

async function respond({ url, method, headers }: IncomingMessage, body: string): Promise<Answer> {
  const providerKey = headers["idempotency-key"] as string;
  const order: Order = JSON.parse(method === "GET" ? (headers["x-order"] as string) : body);
  const { key, type } = order;
  const faults = troubled.get(key) ?? 0;
  const random = new Random(config.seed, key, type, String(method), faults);
  const act = (): Answer =>
    method === "GET" ? answerFor(byProviderKey.get(providerKey)) : move(order, providerKey, url === "/keyed");
  // Long enough for a process to be struck while its call is out.
  await sleep(random.between(1, 20));
  if (behaves || random.between(0, 999) >= (faults === 0 ? FIRST_ODDS : LATER_ODDS)) return act();
  const [how, misbehave] = random.pick(Object.entries(MISBEHAVIOURS));
  troubled.set(key, faults + 1);
  tell({ type: "misbehaved", how, key, detail: `${method} ${url} ${type}` });
  return misbehave(act, random.between(...LATE_MS));
}

function send(response: ServerResponse, answer: Answer): void {
  if (answer === "reset") response.destroy();
  else response.writeHead(answer[0]).end(JSON.stringify(answer[1]));
}

onCommand((command) => {
  if (command.do === "behave") behaves = true;
  if (command.do === "show ledger") tell({ type: "ledger", movements, repeated: [...repeated] });
});

await serve(
  createServer((request, response) => {
    let body = "";
    request.on("data", (chunk) => {
      body += chunk;
    });
    request.on("end", async () => send(response, await respond(request, body)));
  }),
);
