import { connect, createServer } from "node:net";
import { atPort, listen } from "@orpheus/test-support/loopback";
import type { Run } from "./run.ts";

/** The same database, behind a relay that holds what clients send, so that each round trip is `ms` longer. */
export async function withDelay(run: Run, url: string, ms: number): Promise<string> {
  const { hostname, port } = new URL(url);
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    client.on("data", (chunk) => setTimeout(() => server.write(chunk), ms));
    client.on("error", () => {}).on("close", () => server.destroy());
    server.on("error", () => client.destroy()).pipe(client);
  });
  run.afterRow(() => relay.close());
  return atPort(url, await listen(relay));
}
