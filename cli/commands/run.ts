import type { Command } from "commander";
import { withQueueOptions } from "../options";
import { examples } from "./examples";

export function register(program: Command): void {
  withQueueOptions(program.command("run"))
    .description("do whatever is due: the scout, mail, the strategist, the queue and improve")
    .argument("[task...]", "scout, mail, strategist, queue or improve (default: all)")
    .option("--force", "run the tasks even if they are not due")
    .addHelpText("after", examples("run --submit"))
    .action(async (tasks: string[], _options: unknown, command: Command) => {
      const { run } = await import("../cycle/report");
      await run(tasks, command.optsWithGlobals());
    });
}
