import { type Command, Option } from "commander";
import { QUESTION_KINDS } from "../../facts/question";
import { examples } from "./examples";

const ABOUT_ONE_QUESTION = ["type", "option", "required", "section", "company", "location"];

export function register(program: Command): void {
  program
    .command("answer")
    .description("say what Earnest would answer to a question, and why")
    .argument("[label]", "the question, as the form words it")
    .addOption(
      new Option("--type <kind>", "the kind of field (default: select with options, else text)").choices(
        QUESTION_KINDS,
      ),
    )
    .option("--option <text>", "one of its options; repeat it for each", collect)
    .option("--required", "the form insists on an answer")
    .option("--section <heading>", "the heading above the field")
    .option("--company <name>", "the employer that asks")
    .option("--location <text>", "the job's location")
    .addOption(
      new Option("--file <path>", "answer a file of questions, one JSON object a line").conflicts(ABOUT_ONE_QUESTION),
    )
    .addHelpText(
      "after",
      examples('answer "Can you work in Canada?" --option Yes --option No', "answer --file questions.jsonl --json"),
    )
    .action(async (label: string | undefined, { file }: { file?: string }, command: Command) => {
      const { answerFile, answerOne } = await import("../answers/answer");
      if (file !== undefined && label === undefined) await answerFile(file, command.optsWithGlobals());
      else if (file === undefined && label?.trim()) await answerOne(label, command.optsWithGlobals());
      else command.error("Give either a question or --file.");
    });
}

function collect(option: string, earlier: string[] = []): string[] {
  return [...earlier, option];
}
