// For the authors of stores.

export { type Consumer, type ConsumerDefinition, defineConsumer } from "../consumer.ts";
export { hasCode, misconfigured } from "../errors.ts";
export { summarize } from "../events.ts";
export { checkName, checkRef } from "../identifier.ts";
export { backoffMs, pause } from "../lifecycle/backoff.ts";
export { checkNumber, checkOptions } from "../options.ts";
export type { Backlog, DuePage, Partition, Pruned } from "../partition.ts";
export { databaseViolation, outsidePhase, refuseInPhase } from "../phases/phase.ts";
export { isFinal, type RecordId, type StoredRecord } from "../record.ts";
export type { Store, StoreTransaction, TransactionOptions, Write } from "../store.ts";
export { checkSize } from "../values/codec.ts";
