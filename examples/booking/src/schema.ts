import { type Kysely, sql } from "kysely";

export interface Database {
  seats: { tour: string; seat: number; booking: string | null };
}

export async function createTables(db: Kysely<Database>): Promise<void> {
  await sql`create table if not exists seats (tour text, seat integer, booking text unique, primary key (tour, seat))`.execute(
    db,
  );
}

export async function addTour(db: Kysely<Database>, tour: string, seats: number): Promise<void> {
  const rows = Array.from({ length: seats }, (_, index) => ({ tour, seat: index + 1 }));
  await db.insertInto("seats").values(rows).execute();
}
