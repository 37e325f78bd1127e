import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("show")
    .description("tell what a run did, and why")
    .argument("<run>", 'its id, the start or end of its id, or "last"')
    .addHelpText("after", examples("show last"))
    .action(async (run: string, _options: unknown, command: Command) => {
      const { showRun } = await import("../history/story");
      showRun(run, command.optsWithGlobals());
    });
}
