import { OrpheusError } from "@orpheus/core";
import type { Command } from "commander";
import { deadLetters, replay } from "../../messaging/dead-letters.ts";
import { wholeNumber } from "../arguments.ts";
import type { Session } from "../session.ts";
import { table } from "../text.ts";

export function addDeadLetters(program: Command, session: Session): void {
  program
    .command("dead-letters")
    .description("list the outbox's messages that kept failing, oldest first")
    .option("--limit <count>", "at most this many", wholeNumber(1, 10_000), 100)
    .action(async ({ limit }: { limit: number }) => {
      // One more than the limit shows whether any are left out.
      const found = await deadLetters(session.cluster, limit + 1);
      const letters = found.slice(0, limit);
      const rows = letters.map(({ id, sentAt, topic, attempts, error }) => [id, sentAt, topic, attempts, error]);
      session.print(letters, table([["ID", "SENT", "TOPIC", "ATTEMPTS", "ERROR"], ...rows]));
      if (found.length > limit) session.note(`These are the oldest ${limit}. Raise --limit to see more.`);
    });

  program
    .command("replay")
    .description("queue dead letters again, for the application's relay to deliver")
    .argument("<ids...>", "from `orpheus dead-letters`")
    .action(async (ids: string[]) => {
      const replayed = await replay(session.cluster, ids);
      session.print({ replayed }, [`Queued ${replayed.length} again.`]);
      const found = new Set(replayed);
      const missing = ids.filter((id) => !found.has(id.toLowerCase()));
      if (missing.length > 0) throw new OrpheusError("not_found", `These are not dead letters: ${missing.join(", ")}.`);
    });
}
