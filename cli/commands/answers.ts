import type { Command } from "commander";
import { examples } from "./examples";

function withScope(command: Command): Command {
  return command
    .argument("<question>", "the question, as a form words it")
    .option("--company <name>", "the one employer that the answer is for")
    .option("--location <text>", "the one job location that the answer is for");
}

export function register(program: Command): void {
  const answers = program
    .command("answers")
    .description("list, set or remove your saved answers")
    .addHelpText("after", examples("answers", 'answers set "Can you travel for work?" Yes'));
  answers
    .command("list", { isDefault: true })
    .description("list your saved answers")
    .addHelpText("after", examples("answers list"))
    .action(async (_options: unknown, command: Command) => {
      const { listAnswers } = await import("../answers/saved");
      listAnswers(command.optsWithGlobals());
    });
  withScope(answers.command("set").description("save an answer in facts.yaml, or change it"))
    .argument("<answer...>", "your answer, in quotes; several for a multiple choice")
    .addHelpText("after", examples('answers set "Were you referred?" Yes --company Acme'))
    .action(async (question: string, answer: string[], _options: unknown, command: Command) => {
      const { setAnswer } = await import("../answers/saved");
      setAnswer(question, answer, command.optsWithGlobals());
    });
  withScope(answers.command("remove").description("remove a saved answer"))
    .addHelpText("after", examples('answers remove "Were you referred?" --company Acme'))
    .action(async (question: string, _options: unknown, command: Command) => {
      const { forgetAnswer } = await import("../answers/saved");
      forgetAnswer(question, command.optsWithGlobals());
    });
}
