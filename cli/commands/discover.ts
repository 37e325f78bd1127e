import type { Command } from "commander";

export function register(program: Command): void {
  program
    .command("discover")
    .description("read the job sources, and rank what is new")
    .action(async (_options: unknown, command: Command) => {
      const { runDiscover } = await import("../discovery/report");
      await runDiscover(command.optsWithGlobals());
    });
}
