import type { Command } from "commander";
import { wholeNumber } from "../options";
import { examples } from "./examples";

export function register(program: Command): void {
  const improve = program
    .command("improve")
    .description("learn from failures and from your decisions, sending nothing")
    .argument("[loop...]", "repair, rescue, decisions or answers (default: all)")
    .addHelpText("after", examples("improve repair"))
    .action(async (loops: string[], _options: unknown, command: Command) => {
      const { improve } = await import("../improve/report");
      await improve(loops, command.optsWithGlobals());
    });
  improve
    .command("history")
    .description("list every version, or show one with its evidence")
    .argument("[version]", "its number", wholeNumber(1))
    .addHelpText("after", examples("improve history 3"))
    .action(async (version: number | undefined, _options: unknown, command: Command) => {
      const { history } = await import("../improve/history");
      history(version, command.optsWithGlobals());
    });
  improve
    .command("accept")
    .description("write a suggestion to facts.yaml")
    .argument("<version>", "its number", wholeNumber(1))
    .addHelpText("after", examples("improve accept 3"))
    .action(async (version: number, _options: unknown, command: Command) => {
      const { acceptSuggestion } = await import("../improve/accept");
      acceptSuggestion(version, command.optsWithGlobals());
    });
  improve
    .command("rollback")
    .description("take a change back")
    .argument("[version]", "its number (default: the newest in force)", wholeNumber(1))
    .addHelpText("after", examples("improve rollback 3"))
    .action(async (version: number | undefined, _options: unknown, command: Command) => {
      const { rollback } = await import("../improve/rollback");
      rollback(version, command.optsWithGlobals());
    });
}
