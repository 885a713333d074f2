// A client process, for a test to kill.
import { createClient } from "@orpheus/core/client";
import { postgresKeys, postgresStore } from "@orpheus/pg-adapter";

const [url, schema] = process.argv.slice(2);
const store = postgresStore({ connectionString: process.env.TEST_DATABASE_URL, schema, timeoutMs: 20_000 });
const client = createClient({ store: postgresKeys(store) });
const answer = await client.send({ slot: "checkout", url, body: { amount: 5 } }, async (response) => ({
  replayed: response.headers.get("idempotent-replayed"),
  charge: await response.json(),
}));
process.send(answer);
await store.close();
