// Names that any code block in the manual may use without declaring them. See scripts/check-docs.ts.
import type { Express } from "express";
import type { Pool } from "pg";
import type * as auth from "./auth.ts";
import type * as service from "./service.ts";

declare global {
  type Database = service.Database;
  const store: typeof service.store;
  const orpheus: typeof service.orpheus;
  const charge: typeof service.charge;
  const stripe: typeof service.stripe;
  const authenticate: typeof auth.authenticate;
  const app: Express;
  const pool: Pool;
  const connectionString: string;
  const scope: string;
  const key: string;
  const input: { orderId: string; amount: number };
}
