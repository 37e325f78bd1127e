import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("discover")
    .description("read the job sources, and rank what is new")
    .addHelpText("after", examples("discover"))
    .action(async (_options: unknown, command: Command) => {
      const { runDiscover } = await import("../discovery/report");
      await runDiscover(command.optsWithGlobals());
    });
}
