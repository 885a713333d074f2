import type { Partition } from "@orpheus/core/adapter";
import type { Command } from "commander";
import { wholeNumber } from "../arguments.ts";
import { onEveryShard } from "../every-shard.ts";
import type { Session } from "../session.ts";

export function addPrune(program: Command, session: Session): void {
  program
    .command("prune")
    .description("apply retention to finished records, as the worker does")
    .option("--batch-size <count>", "records in each transaction", wholeNumber(1, 10_000), 1000)
    .action(async ({ batchSize }: { batchSize: number }) => {
      const total = { expired: 0, forgotten: 0 };
      const summary = (): string => `${total.expired} became tombstones, ${total.forgotten} deleted`;
      await onEveryShard(session, async (_, index) => {
        const partition = session.store().partitions[index] as Partition;
        for (;;) {
          const { expired, forgotten, more } = await partition.prune(batchSize);
          total.expired += expired;
          total.forgotten += forgotten;
          if (!more) return;
          session.progress(`Pruning: ${summary()} so far.`);
        }
      });
      session.print(total, [`Pruned: ${summary()}.`]);
    });
}
