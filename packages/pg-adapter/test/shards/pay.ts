import type { Orpheus } from "@orpheus/core";
import type { PostgresHandles } from "@orpheus/pg-adapter";

/** It has no unique key, so a phase that commits twice shows as two rows. */
export interface Database {
  payments: { bucket: number; key: string; note: string };
}

export const PAYMENTS = "create table payments (bucket integer not null, key text not null, note text not null)";
export const scope = "user-1";

/** Leaves one `claimed` and one `paid` row. */
export function definePay(
  orpheus: Orpheus<PostgresHandles<Database>>,
  rpc: (context: { key: string; providerKey: string }) => Promise<string>,
  overrides: object = {},
) {
  return orpheus.define("pay", {
    preRpc: async ({ tx, bucket, key }) => {
      await tx.insertInto("payments").values({ bucket, key, note: "claimed" }).execute();
    },
    rpc,
    postRpc: async ({ tx, bucket, key, result }) => {
      await tx.insertInto("payments").values({ bucket, key, note: "paid" }).execute();
      return result;
    },
    recover: "retry",
    ...overrides,
  });
}
