import type { Report } from "../operations/report.ts";
import { duration } from "./dom.ts";

/** A value for each line of a plot. */
export type Points = Map<string, number>;

export interface Moment {
  readonly seconds: number;
  readonly reports: readonly Report[];
}

export interface Panel {
  readonly title: string;
  readonly note: string;
  /** The least height of its scale, so that a quiet system looks quiet. */
  readonly floor: number;
  format(value: number): string;
  read(now: Moment, before: Moment): Points;
}

/** A metric's values by its one label, or by process if it has none. */
export function valuesOf({ reports }: Moment, metric: string, combine: Combine = Math.max): Points {
  const points: Points = new Map();
  for (const { services, samples } of reports) {
    for (const { labels, value } of samples.filter(({ name }) => name === `checkout_${metric}`)) {
      const line = String(Object.values(labels)[0] ?? (services.length === 1 ? services[0] : "all"));
      points.set(line, combine(points.get(line) ?? 0, value));
    }
  }
  return points;
}

/** Copies of a service read the same database, so gauges take the maximum. Counters are each process's own. */
type Combine = (one: number, other: number) => number;
const add: Combine = (one, other) => one + other;

/** A process that restarts or falls silent lowers a total. That is a gap in the plot, as is its return. */
function growth(now: Moment, before: Moment, metric: string): Points {
  if (now.reports.length !== before.reports.length) return new Map();
  const earlier = valuesOf(before, metric, add);
  const grown = [...valuesOf(now, metric, add)].map(
    ([line, total]) => [line, total - (earlier.get(line) ?? 0)] as const,
  );
  return new Map(grown.filter(([, by]) => by >= 0));
}

function gauge(metric: string): Panel["read"] {
  return (now) => valuesOf(now, metric);
}

function occupied(metric: string): Panel["read"] {
  return (now) => {
    const orders = valuesOf(now, "unfinished_orders");
    // These wait for a person, for hours, and would flatten every other line. They have their own list.
    orders.delete("MANUAL_REVIEW");
    return new Map([...valuesOf(now, metric)].filter(([status]) => orders.get(status)));
  };
}

const time = { format: duration, floor: 1 };

export const PANELS: readonly Panel[] = [
  {
    ...time,
    title: "Time to a terminal state",
    note: "Orders that ended in the last minute",
    read: gauge("time_to_terminal_seconds"),
  },
  {
    ...time,
    title: "Age by state",
    note: "The order that has been there longest",
    read: occupied("order_age_seconds"),
  },
  {
    title: "Orders by state",
    note: "Those under way",
    floor: 4,
    format: String,
    read: occupied("unfinished_orders"),
  },
  {
    ...time,
    title: "Oldest unknown payment",
    note: "A call to the provider that is in doubt",
    read: (now) => new Map([...valuesOf(now, "unknown_payment_age_seconds").values()].map((age) => ["age", age])),
  },
  { ...time, title: "Outbox age", note: "The oldest undelivered message", read: gauge("outbox_age_seconds") },
  {
    ...time,
    floor: 0.1,
    title: "Consumer lag",
    note: "From sending to delivery, on average",
    read(now, before) {
      const counts = growth(now, before, "consumer_lag_seconds_count");
      const sums = [...growth(now, before, "consumer_lag_seconds_sum")].filter(([service]) => counts.get(service));
      return new Map(sums.map(([service, sum]) => [service, sum / (counts.get(service) as number)]));
    },
  },
  {
    title: "Retries",
    note: "Each second, by cause",
    floor: 2,
    format: (rate) => String(Number(rate.toFixed(1))),
    read(now, before) {
      const seconds = now.seconds - before.seconds || 1;
      return new Map([...growth(now, before, "retries_total")].map(([cause, count]) => [cause, count / seconds]));
    },
  },
  {
    title: "Pool saturation",
    note: "Above 100%, work is waiting for a connection",
    floor: 1,
    format: (ratio) => `${Math.round(ratio * 100)}%`,
    read: gauge("pool_saturation_ratio"),
  },
];
