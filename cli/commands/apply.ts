import type { Command } from "commander";
import { withRunOptions } from "../options";
import { examples } from "./examples";

export function register(program: Command): void {
  const command = program
    .command("apply")
    .description("fill in a posting's form or write its e-mail, and send only with --submit")
    .argument("<posting>", "its address, its form's, a mailto: link, or its id in `jobs`");
  withRunOptions(command)
    .addHelpText("after", examples("apply https://example.com/jobs/123", "apply 42 --submit"))
    .action(async (url: string) => {
      const { runApply } = await import("../applying/run");
      await runApply(url, command.optsWithGlobals());
    });
}
