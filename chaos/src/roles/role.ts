import type { Server } from "node:http";
import { listen } from "@orpheus/test-support/loopback";
import type { Movement } from "../payment.ts";

export interface Config {
  readonly seed: string;
  readonly shards: Readonly<Record<string, string>>;
  readonly provider?: string;
  /** For the mover: how many buckets to push off which shard before it rebalances. */
  readonly tilt?: { readonly from: number; readonly buckets: number };
}

export type Command = { do: "skew"; ms: number } | { do: "behave" } | { do: "show ledger" };

export type Message =
  | { type: "ready"; port?: number }
  | { type: "event"; name: string; key: string; step: string; detail: string }
  | { type: "misbehaved"; how: string; key: string; detail: string }
  | { type: "moved"; buckets: number }
  | { type: "ledger"; movements: Movement[]; repeated: string[] };

export const config: Config = JSON.parse(process.argv[2] as string);

export function tell(message: Message): void {
  process.send?.(message);
}

export function onCommand(listener: (command: Command) => void): void {
  process.on("message", listener);
}

export async function serve(server: Server): Promise<void> {
  // Closing an idle connection as a client reuses it would be a fault that nobody counted.
  server.keepAliveTimeout = 0;
  tell({ type: "ready", port: await listen(server) });
}

process.on("disconnect", () => process.exit(1));
