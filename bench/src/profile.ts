import { writeFileSync } from "node:fs";
import { Session } from "node:inspector/promises";

/** Starts a CPU profile, which leaves out all set-up before it. Returns a function that writes it to `file`. */
export async function startProfile(file: string): Promise<() => Promise<void>> {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.start");
  return async () => {
    writeFileSync(file, JSON.stringify((await session.post("Profiler.stop")).profile));
    session.disconnect();
  };
}
