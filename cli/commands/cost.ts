import type { Command } from "commander";

export function register(program: Command): void {
  program
    .command("cost")
    .description("show what models have cost, and which tiers answered")
    .action(async (_options: unknown, command: Command) => {
      const { showCost } = await import("../history/cost");
      await showCost(command.optsWithGlobals());
    });
}
