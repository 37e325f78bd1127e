import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("cost")
    .description("show what models have cost, and which tiers answered")
    .addHelpText("after", examples("cost"))
    .action(async (_options: unknown, command: Command) => {
      const { showCost } = await import("../history/cost");
      await showCost(command.optsWithGlobals());
    });
}
