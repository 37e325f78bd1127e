import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("scout")
    .description("do the chores that are due: find, check and prepare postings, and tidy up")
    .argument("[step...]", "sources, alive, applyurl, prep, rebuild or tidy (default: all)")
    .option("--force", "run the steps even if they are not due")
    .addHelpText("after", examples("scout", "scout alive --force"))
    .action(async (steps: string[], _options: unknown, command: Command) => {
      const { scout } = await import("../scout/report");
      await scout({ ...command.optsWithGlobals(), steps });
    });
}
