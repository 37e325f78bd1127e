import { type Command, Option } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("import")
    .description("read a spreadsheet of earlier applications, so that none is sent twice")
    .argument("<file>", "a CSV, TSV or .xlsx file with a link, or an employer and a title, in each row")
    .addOption(new Option("--dates <order>", "how to read 03/04/2026").choices(["day-first", "month-first"]))
    .addHelpText("after", examples("import applications.csv --dates day-first"))
    .action(async (file: string, _options: unknown, command: Command) => {
      const { importApplications } = await import("../history/import");
      await importApplications(file, command.optsWithGlobals());
    });
}
