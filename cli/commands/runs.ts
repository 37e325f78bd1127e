import type { Command } from "commander";
import { limitOption } from "../options";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("runs")
    .description("list runs, newest first")
    .addOption(limitOption())
    .addHelpText("after", examples("runs --limit 5"))
    .action(async (_options: unknown, command: Command) => {
      const { listRuns } = await import("../history/list");
      listRuns(command.optsWithGlobals());
    });
}
