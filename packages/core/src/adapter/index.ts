// For the authors of stores.
export { hasCode, misconfigured } from "../errors.ts";
export { checkName, checkRef } from "../identifier.ts";
export { pause } from "../lifecycle/backoff.ts";
export { checkNumber, checkOptions } from "../options.ts";
export { databaseViolation, outsidePhase, refuseInPhase } from "../phases/phase.ts";
export type { Notes, RecordId, StoredRecord } from "../record.ts";
export type { Insert, Store, StoreTransaction, TransactionOptions, Update, Write } from "../store.ts";
