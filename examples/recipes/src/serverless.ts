import { hash, timingSafeEqual } from "node:crypto";
import { createOrpheus } from "@orpheus/core";
import { route } from "@orpheus/fetch";
import { type PostgresStore, postgresStore } from "@orpheus/pg-adapter";
import type { Database } from "./database.ts";
import { definePayout } from "./payout.ts";

type Handler = (request: Request) => Promise<Response>;

interface Environment {
  databaseUrl: string;
  bankUrl: string;
  cronSecret: string;
  authenticate(request: Request): string | undefined;
}

/** Call it once, at the top of the module, so that warm invocations share the pool. Migrate when you deploy. */
export function createFunctions(env: Environment): { payouts: Handler; cron: Handler; store: PostgresStore<Database> } {
  const store = postgresStore<Database>({ connectionString: env.databaseUrl, poolSize: 2 });
  // An attempt is over well before the platform's time limit, taken here to be a minute.
  const orpheus = createOrpheus({ store, rpcTimeoutMs: 10_000, leaseMs: 15_000 });
  const payout = definePayout(orpheus, env.bankUrl);

  const payouts = route(payout, { scope: env.authenticate, status: 201 });

  const digest = (text: string | null): Buffer => hash("sha256", text ?? "", "buffer");
  const cron: Handler = async (request) => {
    const allowed = timingSafeEqual(digest(request.headers.get("authorization")), digest(`Bearer ${env.cronSecret}`));
    if (!env.cronSecret || !allowed) return new Response(null, { status: 401 });
    return Response.json(await orpheus.sweep({ maxMs: 20_000 }));
  };

  return { payouts, cron, store };
}
