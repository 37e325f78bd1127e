import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("status")
    .description("show how far your postings have come, and what needs you")
    .addHelpText("after", examples("status"))
    .action(async (_options: unknown, command: Command) => {
      const { status } = await import("../status/status");
      status(command.optsWithGlobals());
    });
}
