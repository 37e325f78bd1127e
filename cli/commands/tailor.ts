import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("tailor")
    .description("make the resume that a posting would get, and list what it wants that you lack")
    .argument("<posting>", "its address, its id in `jobs`, or a text file whose first line is the title")
    .option("--letter", "make the cover letter too")
    .option("--cdp <url>", "use the Chrome at http://host:port instead of starting one")
    .addHelpText("after", examples("tailor https://example.com/jobs/123 --letter"))
    .action(async (posting: string, _options: unknown, command: Command) => {
      const { runTailor } = await import("../documents/tailor");
      await runTailor(posting, command.optsWithGlobals());
    });
}
