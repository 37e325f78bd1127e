import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("confirm")
    .description("say that an unverified application did arrive")
    .argument("<run>", 'its id, the start or end of its id, or "last"')
    .addHelpText("after", examples("confirm ab12"))
    .action(async (run: string, _options: unknown, command: Command) => {
      const { confirm } = await import("../history/confirm");
      confirm(run, command.optsWithGlobals());
    });
}
