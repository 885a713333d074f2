import type { Command } from "commander";
import { type DecisionOptions, decisionCommand } from "../arguments.ts";
import { printRecord } from "../print-record.ts";
import type { Session } from "../session.ts";

export function addCancel(program: Command, session: Session): void {
  decisionCommand(program, "cancel")
    .description("fail an idle record whose call is known not to have gone out")
    .action(async (scope: string, key: string, { by, why, step }: DecisionOptions) => {
      printRecord(session, await session.orpheus().cancel({ scope, key, step }, { by, why }));
    });
}
