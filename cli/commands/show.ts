import type { Command } from "commander";

export function register(program: Command): void {
  program
    .command("show")
    .description("tell what a run did, and why")
    .argument("<run>", 'its id, the start or end of its id, or "last"')
    .action(async (run: string, _options: unknown, command: Command) => {
      const { showRun } = await import("../history/story");
      showRun(run, command.optsWithGlobals());
    });
}
