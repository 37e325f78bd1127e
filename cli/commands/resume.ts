import type { Command } from "commander";
import { withRunOptions } from "../options";
import { examples } from "./examples";

export function register(program: Command): void {
  const command = program
    .command("resume")
    .description("go on with a run in the tab that it left open, or start it again")
    .argument("<run>", 'its id, the start or end of its id, or "last"');
  withRunOptions(command)
    .addHelpText("after", examples("resume last --submit"))
    .action(async (run: string) => {
      const { resumeRun } = await import("../applying/run");
      await resumeRun(run, command.optsWithGlobals());
    });
}
