import { type Comparison, contest, type Entry } from "../contest.ts";
import { median, type Row, type Timing } from "../run.ts";

const FRAMEWORKS = ["express", "fastify", "hono"] as const;
const KINDS = ["Route", "Idempotent"] as const;

const entries: Record<string, Entry> = {};
const added: Comparison[] = [];
const ratios: Comparison[] = [];

/** Microseconds for each request beyond the bare framework's in the same round: the median of the rounds. */
function addedTime(timings: ReadonlyMap<string, Timing>, framework: string, kind: string): number | undefined {
  const [bare, ours] = [timings.get(framework), timings.get(`${framework} ${kind}`)];
  return bare && ours && median(ours.rates.map((rate, round) => 1e6 / rate - 1e6 / (bare.rates[round] as number)));
}

for (const framework of FRAMEWORKS) {
  entries[framework] = { contender: "none", work: framework };
  for (const Kind of KINDS) {
    const kind = Kind.toLowerCase();
    const name = `${framework} ${kind}`;
    entries[name] = { contender: "orpheus", work: `${framework}${Kind}` };
    added.push((timings) => {
      const value = addedTime(timings, framework, kind);
      return value === undefined ? undefined : { name: `${name} adds`, value, unit: " µs" };
    });
    if (framework === "express") continue;
    ratios.push((timings) => {
      const [ours, express] = [addedTime(timings, framework, kind), addedTime(timings, "express", kind)];
      if (ours === undefined || express === undefined) return undefined;
      return { name: `${name} adds / express ${kind} adds`, value: ours / express, unit: "x", target: { atMost: 1.2 } };
    });
  }
}

const compare = [...added, ...ratios];

export const adapters: Row[] = [
  contest("busy", "Adapters", { entries, compare }),
  contest("one", "Adapters", { callers: 1, entries, compare }),
];
