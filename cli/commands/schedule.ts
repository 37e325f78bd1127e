import { type Command, Option } from "commander";
import { withQueueOptions } from "../options";
import { examples } from "./examples";

export function register(program: Command): void {
  withQueueOptions(program.command("schedule"))
    .description("print or install the entry that starts `run` by itself")
    .argument("[scheduler]", "cron, systemd or launchd (default: this machine's own)")
    .addOption(new Option("--install", "add the entry, or replace the earlier one").conflicts("remove"))
    .option("--remove", "take the entry away")
    .addHelpText("after", examples("schedule", "schedule --install --submit"))
    .action(async (scheduler: string | undefined, _options: unknown, command: Command) => {
      const { schedule } = await import("../schedule/schedule");
      schedule(scheduler, command.optsWithGlobals());
    });
}
