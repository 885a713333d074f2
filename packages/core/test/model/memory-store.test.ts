import { storeConformance } from "@orpheus/core/testing";
import { test } from "vitest";
import { memoryStore } from "./memory-store.ts";

// The model says something of the real store only if its own keeps the same contract.
const cases = storeConformance(() => {
  const { store, rows } = memoryStore();
  return { store, addRow: (handles, text) => handles.addRow(text), rows: async () => [...rows] };
});

for (const { name, run } of cases) test(name, run);
