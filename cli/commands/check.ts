import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("check")
    .description("read a resume as an employer's tracking system would")
    .argument("[pdf]", "the resume (default: the one in your facts)")
    .option("--posting <posting>", "also show which of this posting's terms it holds, and where")
    .option("--text", "also print the text as it is extracted")
    .option("--cdp <url>", "read the posting with the Chrome at http://host:port")
    .addHelpText("after", examples("check resume.pdf --posting https://example.com/jobs/123"))
    .action(async (pdf: string | undefined, _options: unknown, command: Command) => {
      const { runCheck } = await import("../documents/check");
      await runCheck(pdf, command.optsWithGlobals());
    });
}
