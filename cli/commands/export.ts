import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("export")
    .description("write all applications as a spreadsheet")
    .argument("[file]", "a .csv file (default: standard output)")
    .addHelpText("after", examples("export sent.csv"))
    .action(async (file: string | undefined, _options: unknown, command: Command) => {
      const { exportApplications } = await import("../history/export");
      await exportApplications(file, command.optsWithGlobals());
    });
}
