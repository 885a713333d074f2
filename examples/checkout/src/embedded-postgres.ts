import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";

export interface EmbeddedPostgres {
  connectionString: string;
  /** PGlite has a single backend. Connections that shared it would see each other's transactions. */
  poolSize: 1;
  close(): Promise<void>;
}

/**
 * Postgres inside this process, on a loopback port. It keeps its data in `dataDir`, or else in memory.
 * PGlite does not lock that folder: the caller must make sure that only one process opens it.
 */
export async function openEmbeddedPostgres(dataDir?: string): Promise<EmbeddedPostgres> {
  const db = await PGlite.create({ dataDir });
  const server = new PGLiteSocketServer({ db, host: "127.0.0.1", port: 0, maxConnections: 1 });
  await server.start();
  return {
    connectionString: `postgres://postgres@${server.getServerConn()}/postgres`,
    poolSize: 1,
    async close() {
      await server.stop();
      await db.close();
    },
  };
}
