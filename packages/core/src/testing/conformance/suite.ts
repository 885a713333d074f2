import { partitions } from "./partitions.ts";
import { records } from "./records.ts";
import { type StoreUnderTest, Subject } from "./subject.ts";
import { transactions } from "./transactions.ts";

export interface ConformanceCase {
  readonly name: string;
  /** Rejects if the store breaks the rule. */
  run(): Promise<void>;
}

/** What a store must do, as cases for any test runner. Each calls `open` for an empty store of its own. */
export function storeConformance<Handles>(
  open: () => StoreUnderTest<Handles> | Promise<StoreUnderTest<Handles>>,
): ConformanceCase[] {
  return Object.entries({ ...records, ...transactions, ...partitions }).map(([name, check]) => ({
    name,
    async run() {
      const subject = new Subject((await open()) as StoreUnderTest<unknown>);
      try {
        await check(subject);
      } finally {
        await subject.close();
      }
    },
  }));
}
