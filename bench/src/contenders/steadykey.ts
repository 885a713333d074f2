/** As its README has it: `execute` with the caller's key, a namespace for each user, and a day's TTL. */
import { IdempotencyManager, PostgresIdempotencyStore } from "steadykey";
import { createIdempotencyMiddleware } from "steadykey/middleware";
import { type Application, type Call, insertPayment, markPaid, SCOPE, type Works } from "../application.ts";
import { expressHandler, expressServer } from "./frameworks.ts";

const records = `steadykey_entries where value like '%"status":"completed"%'`;

function managerFor(app: Application): IdempotencyManager {
  return new IdempotencyManager(new PostgresIdempotencyStore(app.pool), { defaultTtlSeconds: 86_400 });
}

function once(app: Application, work: Call): Call {
  const manager = managerFor(app);
  return async (key, input) =>
    (await manager.execute(input, () => work(key, input), { idempotencyKey: key, namespace: SCOPE })).value;
}

export const works = {
  phases: (app) => ({ serve: once(app, (key, input) => app.pay(key, input)), writes: true, records }),
  autocommit: (app) => ({
    serve: once(app, async (key, input) => {
      await insertPayment(app.db, key, input).execute();
      const charge = await app.charge(key, input);
      await markPaid(app.db, key, charge).execute();
      return charge;
    }),
    writes: true,
    records,
  }),
  key: (app) => ({ serve: once(app, (key, input) => app.charge(key, input)), records }),
  async expressIdempotent(app) {
    const middleware = createIdempotencyMiddleware(managerFor(app), { namespace: SCOPE });
    return { serve: await expressServer(middleware, expressHandler(app)), records };
  },
} satisfies Works;
