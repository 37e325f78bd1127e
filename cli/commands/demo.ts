import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("demo")
    .description("watch a sample applicant apply to a practice employer on this machine")
    .option("--headless", "show no window (the default where there is no display)")
    .option("--cdp <url>", "use the Chrome at http://host:port instead of starting one")
    .addHelpText("after", examples("demo"))
    .action(async (_options: unknown, command: Command) => {
      const { runDemo } = await import("../demo/run");
      await runDemo(command.optsWithGlobals());
    });
}
