import type { Orpheus } from "@orpheus/core";
import type { PostgresHandles } from "@orpheus/pg-adapter";
import type { Request } from "express";

/** The tables that the recipes share. */
export interface Database {
  orders: {
    id: string;
    customer_id: string;
    total: number;
    status: "open" | "paying" | "paid" | "refunding" | "refunded";
    /** The payment that has the order: unique to a request's key. */
    attempt_key: string | null;
    payment_id: string | null;
  };
  balances: { account_id: string; cents: number };
}

export type Instance = Orpheus<PostgresHandles<Database>>;

/** Your authentication has set it, or has answered 401. */
export function userOf(req: Request): string {
  return req.res?.locals.userId;
}
