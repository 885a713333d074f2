import { OrpheusError } from "@orpheus/core";
import type { Command } from "commander";
import { recordCommand } from "../arguments.ts";
import { printRecord } from "../print-record.ts";
import type { Session } from "../session.ts";

export function addInspect(program: Command, session: Session): void {
  recordCommand(program, "inspect")
    .description("show how a record stands, and what to do if it is held")
    .action(async (scope: string, key: string) => {
      const info = await session.orpheus().inspect({ scope, key });
      if (info === undefined) throw new OrpheusError("not_found", "There is no record with this scope and key.");
      printRecord(session, info);
    });
}
