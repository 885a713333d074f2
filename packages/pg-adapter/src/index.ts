export type { ShardBy } from "./bucket.ts";
export { guard } from "./guard.ts";
export type { PostgresStoreOptions } from "./options.ts";
export type { PostgresHandles } from "./phase/handles.ts";
export { type PostgresStore, postgresStore } from "./store.ts";
