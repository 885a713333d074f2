/** The two limits that no library can remove. Each must send a payment twice, and the provider's key must absorb it. */
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "@orpheus/test-support/signal";
import { Client } from "./client.ts";
import { type Payment, TIMES } from "./payment.ts";
import { Random } from "./random.ts";
import type { Member, Rig } from "./rig.ts";

export interface LimitResult {
  readonly keys: number;
  readonly sentTwice: number;
  readonly chargedTwice: number;
}

const PATIENCE_MS = 30_000;
const FAILOVER_KEYS = 40;

/** After the audit, because the second loses records on purpose. */
export async function exerciseLimits(rig: Rig): Promise<Record<string, LimitResult>> {
  rig.provider.send({ do: "behave" });
  return {
    "frozen before the socket write": await judge(rig, await freezePastSettling(rig)),
    "failover without synchronous replication": await judge(rig, await loseClaims(rig)),
  };
}

async function pay(rig: Rig, payment: Payment): Promise<Client> {
  const client = new Client(rig, payment);
  await client.persist(new Random(rig.seed, payment.key), AbortSignal.timeout(PATIENCE_MS));
  return client;
}

async function freezePastSettling(rig: Rig): Promise<Client[]> {
  const payment: Payment = { key: "route-retry.frozen", amount: 1, freezes: true };
  const server = rig.servers[0] as Member;
  const { pool } = server;
  const frozen = new Client(rig, payment);
  const first = frozen.send(server);
  server.pool = undefined;
  await Promise.all([first, sleep(TIMES.leaseMs + TIMES.settleMs)]);
  const rival = await pay(rig, payment);
  server.pool = pool;
  server.child?.signal("SIGCONT");
  // If the late request never comes, `judge` says so.
  await until(async () => (await rig.ledger()).repeated.has(payment.key), { everyMs: 500 }).catch(() => {});
  return [rival];
}

async function loseClaims(rig: Rig): Promise<Client[]> {
  const payAll = (): Promise<Client[]> =>
    Promise.all(
      Array.from({ length: FAILOVER_KEYS }, (_, at) => pay(rig, { key: `route-retry.lost${at}`, amount: 1 })),
    );
  let before: Client[] = [];
  await rig.shards[0].failOverLosing(async () => {
    before = await payAll();
  });
  return [...before, ...(await payAll())];
}

async function judge(rig: Rig, clients: readonly Client[]): Promise<LimitResult> {
  const { movements, repeated } = await rig.ledger();
  for (const { payment, answer } of clients) {
    const ids = movements.get(payment.key)?.map(({ id }) => id) ?? [];
    if (ids.length !== 1 || !answer?.includes(`"${ids[0]}"`))
      rig.journal.violate("the stated limits hold", payment.key, `it was told ${answer}, and charged [${ids}]`);
  }
  const keys = [...new Set(clients.map(({ payment }) => payment.key))];
  const sentTwice = keys.filter((key) => repeated.has(key)).length;
  const chargedTwice = keys.filter((key) => (movements.get(key)?.length ?? 0) > 1).length;
  if (sentTwice + chargedTwice === 0)
    rig.journal.violate("the stated limits hold", keys[0] as string, "nothing was sent twice, so nothing was shown");
  return { keys: keys.length, sentTwice, chargedTwice };
}
