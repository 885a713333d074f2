import { type Kysely, type Migration, Migrator, sql } from "kysely";

/** SQL by name. They run once each, in the order of their names. */
export type Migrations = Readonly<Record<string, string>>;

export async function migrate<DB>(db: Kysely<DB>, schema: string, migrations: Migrations): Promise<void> {
  const steps = Object.entries(migrations).map(([name, text]): [string, Migration] => [
    name,
    { up: async (tx) => void (await sql.raw(`set local search_path = ${schema}; ${text}`).execute(tx)) },
  ]);
  const provider = { getMigrations: async (): Promise<Record<string, Migration>> => Object.fromEntries(steps) };
  const { error } = await new Migrator({
    db: db.withoutPlugins(),
    provider,
    migrationTableSchema: schema,
  }).migrateToLatest();
  if (error !== undefined) throw error;
}
