export type { StoreUnderTest } from "./conformance/subject.ts";
export { type ConformanceCase, storeConformance } from "./conformance/suite.ts";
export { type CrashReport, type CrashTestOptions, crashTest, type Trial } from "./crash-test.ts";
