import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  const rank = program
    .command("rank")
    .description("check the ranking against the golden set, or change its weights")
    .addHelpText("after", examples("rank", "rank weights geography=30"));
  rank
    .command("check", { isDefault: true })
    .description("score the postings by today's facts, and check the order against the golden set")
    .addHelpText("after", examples("rank check"))
    .action(async (_options: unknown, command: Command) => {
      const { checkRanking } = await import("../jobs/rank");
      checkRanking(command.optsWithGlobals());
    });
  rank
    .command("weights")
    .description("show the weights, or change them unless the golden set would be ordered worse")
    .argument("[changes...]", "such as geography=30")
    .addHelpText("after", examples("rank weights geography=30"))
    .action(async (changes: string[], _options: unknown, command: Command) => {
      const { weigh } = await import("../jobs/rank");
      weigh(changes, command.optsWithGlobals());
    });
}
