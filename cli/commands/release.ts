import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("release")
    .description("let an unverified application be sent again")
    .argument(
      "<run>",
      'its id, the start or end of its id, or "last"; "import:ID" for an imported posting, "import" for all',
    )
    .option("--yes", "accept the risk of applying twice, without being asked")
    .addHelpText("after", examples("release ab12"))
    .action(async (run: string, _options: unknown, command: Command) => {
      const { releaseRun } = await import("../history/release");
      await releaseRun(run, command.optsWithGlobals());
    });
}
