import { setTimeout as sleep } from "node:timers/promises";
import type { Load } from "./load.ts";
import { PAUSE_MS } from "./payment.ts";
import type { Cut } from "./proxy.ts";
import { Random } from "./random.ts";
import type { Member, Rig } from "./rig.ts";

type Strike = (random: Random) => unknown;

const DAY_MS = 86_400_000;
const STORM_COPIES = 50;
const TILT_BUCKETS = 8;

/** Strikes until stopped, and then lets each fault end. The lanes run side by side, so their faults overlap. */
export async function injectFaults(rig: Rig, load: Load, stop: AbortSignal): Promise<void> {
  const { tally, servers, workers, shards } = rig;
  // A worker serves no requests of its own.
  const exposed = (member: Member): number => (member.role === "server" ? member.inFlight : rig.inFlight);

  const kill =
    (members: Member[]): Strike =>
    async (random) => {
      const member = random.pick(members);
      tally.fault(`${member.role} SIGKILL`, member.name, exposed(member));
      const { pool, child } = member;
      member.pool = undefined;
      await child?.kill();
      await Promise.all([pool?.close(), rig.revive(member)]);
    };

  const pause =
    (members: Member[]): Strike =>
    async (random) => {
      const member = random.pick(members);
      tally.fault(`${member.role} SIGSTOP`, member.name, exposed(member));
      member.child?.signal("SIGSTOP");
      await sleep(random.between(...PAUSE_MS));
      member.child?.signal("SIGCONT");
    };

  const database =
    (fault: "crash" | "failover"): Strike =>
    (random) => {
      const shard = random.pick(shards);
      tally.fault(`Postgres ${fault}`, `shard ${shard.name}`, rig.inFlight);
      return fault === "crash" ? shard.crash() : shard.failOver();
    };

  const cut =
    (when: Cut["when"]): Strike =>
    (random) => {
      const { name, proxy } = random.pick(shards);
      const onStrike = (): void => tally.fault(`cut ${when} COMMIT`, `shard ${name}`, rig.inFlight);
      proxy.cut = { when, delayMs: random.between(0, 40), inPhase: random.percent(70), onStrike };
    };

  const rebalance: Strike = async (random) => {
    const from = random.between(0, 1);
    const killed = rig.spawn("mover", "mover", { from, buckets: TILT_BUCKETS });
    await killed.ready;
    tally.fault("rebalance", "begins", rig.inFlight);
    await Promise.race([sleep(random.between(0, 400)), killed.next("moved")]);
    if (killed.isAlive) tally.fault("rebalance SIGKILL", "mover", rig.inFlight);
    await killed.kill();
    await rig.spawn("mover", "mover", { from, buckets: 0 }).exited;
  };

  const skew: Strike = (random) => {
    const member = random.pick([...servers, ...workers]);
    const ms = random.pick([-1, 1]) * random.pick([2000, 60_000, DAY_MS, 400 * DAY_MS]);
    tally.fault("clock skew", `${member.name}, ${ms} ms`, exposed(member));
    member.child?.send({ do: "skew", ms });
  };

  const storm: Strike = () => {
    tally.fault("duplicate storm", `key ${tally.keys}`, rig.inFlight);
    load.storm(STORM_COPIES);
  };

  const lane = async (name: string, meanGapMs: number, strikes: Strike[]): Promise<void> => {
    const random = new Random(rig.seed, "faults", name);
    for (const strike of random.deal(strikes)) {
      await sleep(random.between(meanGapMs / 2, meanGapMs * 1.5), undefined, { signal: stop }).catch(() => {});
      if (stop.aborted) return;
      await strike(random);
    }
  };
  await Promise.all([
    lane("servers", 1000, [kill(servers), ...Array<Strike>(6).fill(pause(servers))]),
    lane("workers", 2000, [kill(workers), ...Array<Strike>(4).fill(pause(workers))]),
    lane("databases", 10_000, [database("crash"), database("failover")]),
    lane("connections", 400, [cut("before"), cut("during"), cut("after")]),
    lane("buckets", 16_000, [rebalance]),
    lane("clocks and clients", 1000, [skew, storm]),
  ]);
  for (const { proxy } of shards) proxy.cut = undefined;
}
