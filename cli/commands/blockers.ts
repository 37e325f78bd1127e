import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  const blockers = program
    .command("blockers")
    .description("list what waits on you, answer it, or rule a posting out")
    .addHelpText("after", examples("blockers", "blockers answer 3 Yes"));
  blockers
    .command("list", { isDefault: true })
    .description("list the open blockers")
    .addHelpText("after", examples("blockers list"))
    .action(async (_options: unknown, command: Command) => {
      const { listBlockers } = await import("../blockers/list");
      listBlockers(command.optsWithGlobals());
    });
  blockers
    .command("answer")
    .description("answer a question for every posting that it blocks")
    .argument("<id>", "the blocker's number in the list")
    .argument("[answer...]", "your answer, in quotes; several for a multiple choice; none to be asked")
    .addHelpText("after", examples('blockers answer 3 "Two weeks"'))
    .action(async (id: string, answer: string[], _options: unknown, command: Command) => {
      const { answerBlocker } = await import("../blockers/answer");
      await answerBlocker(id, answer, command.optsWithGlobals());
    });
  blockers
    .command("impossible")
    .description("rule postings out, so that no run opens them again")
    .argument("[id]", "a blocker's number or a run; none to list those that are ruled out")
    .option("--reason <text>", "why (default: what blocked it)")
    .option("--undo", "take the mark away")
    .addHelpText("after", examples('blockers impossible 3 --reason "needs a clearance"'))
    .action(async (id: string | undefined, _options: unknown, command: Command) => {
      const { impossible } = await import("../blockers/impossible");
      impossible(id, command.optsWithGlobals());
    });
}
