import type { ColumnType, Generated, Selectable } from "kysely";
import type { Line } from "../messages.ts";
import type { Migrations } from "../platform/migrate.ts";
import type { ReservationStatus } from "./machine.ts";

export interface InventoryTables {
  stock: { sku: string; on_hand: number; reserved: Generated<number> };
  reservations: {
    order_id: string;
    status: ReservationStatus;
    lines: ColumnType<Line[], string, never>;
    /** Set if it was rejected: the first SKU that ran short. */
    short_sku: string | null;
    created_at: Generated<Date>;
    expires_at: Date;
  };
}

export type Reservation = Selectable<InventoryTables["reservations"]>;

export const migrations: Migrations = {
  "001-inventory": `
    create table stock (
      sku text primary key,
      on_hand integer not null,
      reserved integer not null default 0,
      constraint never_oversold check (reserved between 0 and on_hand)
    );
    create table reservations (
      order_id uuid primary key,
      status text not null check (status in ('ACTIVE', 'CONFIRMED', 'RELEASED', 'EXPIRED')),
      lines jsonb not null,
      short_sku text,
      created_at timestamptz not null default statement_timestamp(),
      expires_at timestamptz not null
    );
    create index reservations_expiring on reservations (expires_at) where status = 'ACTIVE';`,
  "002-seed": "insert into stock values ('TSHIRT', 10000), ('LAST-PHONE', 1), ('COFFEE', 10000)",
};
