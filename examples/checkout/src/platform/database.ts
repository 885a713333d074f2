import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";

export interface Database {
  readonly pool: pg.Pool;
  close(): Promise<void>;
}

export type DatabaseOptions = { readonly url: string; readonly poolSize?: number } | { readonly dataDir: string };

export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  if ("url" in options) return openPool(options.url, options.poolSize ?? 20);
  const unlock = lock(options.dataDir);
  const { openEmbeddedPostgres } = await import("../embedded-postgres.ts");
  const embedded = await openEmbeddedPostgres(join(options.dataDir, "postgres"));
  const { pool, close } = openPool(embedded.connectionString, embedded.poolSize);
  return { pool, close: () => close().then(embedded.close).then(unlock) };
}

function openPool(connectionString: string, max: number): Database {
  const pool = new pg.Pool({ connectionString, max, connectionTimeoutMillis: 10_000 });
  // A lost connection fails the query that uses it. Unheard, the event would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return { pool, close: () => pool.end() };
}

/** Each process signs in before it looks for others, so of two that race at least one is refused. */
function lock(dataDir: string): () => void {
  const folder = join(dataDir, "owners");
  const signOut = (pid: number): void => rmSync(join(folder, String(pid)), { force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, String(process.pid)), "");
  for (const pid of readdirSync(folder).map(Number)) {
    if (pid === process.pid) continue;
    if (isRunning(pid)) {
      signOut(process.pid);
      throw new Error(`Process ${pid} is using ${dataDir}. Stop it, or set another DATA_DIR.`);
    }
    signOut(pid);
  }
  return () => signOut(process.pid);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
