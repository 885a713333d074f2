import { createServer } from "node:http";
import { listen } from "@orpheus/test-support/loopback";
import { startProvider } from "@orpheus/test-support/provider";
import { openEmbeddedPostgres } from "../embedded-postgres.ts";
import { checkLedger } from "./ledger.ts";
import { sagaTour } from "./saga.ts";
import { createService } from "./service.ts";
import { paymentTour } from "./tour.ts";

const { DATABASE_URL } = process.env;
const database = DATABASE_URL
  ? { connectionString: DATABASE_URL, close: async (): Promise<void> => {} }
  : await openEmbeddedPostgres();
const provider = await startProvider();
const service = await createService(database, provider);
const server = createServer(service.app);

console.log(`An Express service on ${DATABASE_URL ? "the Postgres at DATABASE_URL" : "embedded Postgres"}.`);
console.log("Its simulated payment provider does not deduplicate: a second call would be a second charge.");
try {
  await paymentTour(`http://127.0.0.1:${await listen(server)}`, provider);
  checkLedger(provider.ledger, await service.payments());
} finally {
  server.close();
  await provider.close();
  await service.close();
  await database.close();
}
await sagaTour();
