import type { Command } from "commander";
import { limitOption } from "../options";
import { examples } from "./examples";

const ID = ["<id>", "its id in the list"] as const;

export function register(program: Command): void {
  const lessons = program
    .command("lessons")
    .description("see, correct and share what runs have taught")
    .addHelpText("after", examples("lessons list salary"));
  lessons
    .command("list", { isDefault: true })
    .description("list the lessons, newest first")
    .argument("[words...]", "only those that hold these words, or are of this site")
    .option("--dropped", "also those that are no longer used")
    .addOption(limitOption())
    .addHelpText("after", examples("lessons list salary"))
    .action(async (words: string[], _options: unknown, command: Command) => {
      const { listLessons } = await import("../lessons/list");
      listLessons(words, command.optsWithGlobals());
    });
  lessons
    .command("show")
    .description("show a lesson, where it was learned and where it counts")
    .argument(...ID)
    .addHelpText("after", examples("lessons show f12"))
    .action(async (id: string, _options: unknown, command: Command) => {
      const { showLesson } = await import("../lessons/list");
      showLesson(id, command.optsWithGlobals());
    });
  lessons
    .command("confirm")
    .description("vouch for what a question means, so that it counts on every site")
    .argument(...ID)
    .addHelpText("after", examples("lessons confirm q3fa91c20b"))
    .action(async (id: string, _options: unknown, command: Command) => {
      const { confirmLesson } = await import("../lessons/edit");
      confirmLesson(id, command.optsWithGlobals());
    });
  lessons
    .command("forget")
    .description("stop using a lesson")
    .argument(...ID)
    .addHelpText("after", examples("lessons forget f12"))
    .action(async (id: string, _options: unknown, command: Command) => {
      const { forgetLesson } = await import("../lessons/edit");
      forgetLesson(id, command.optsWithGlobals());
    });
  lessons
    .command("export")
    .description("write the lessons that can be shared, with nothing personal")
    .argument("[file]", "where to write them (default: standard output)")
    .addHelpText("after", examples("lessons export lessons.json"))
    .action(async (file: string | undefined, _options: unknown, command: Command) => {
      const { exportLessons } = await import("../lessons/export");
      exportLessons(file, command.optsWithGlobals());
    });
  lessons
    .command("import")
    .description("add another person's lessons, which are checked at each use")
    .argument("<file>", "a file that `lessons export` wrote")
    .addHelpText("after", examples("lessons import lessons.json"))
    .action(async (file: string, _options: unknown, command: Command) => {
      const { importFile } = await import("../lessons/import");
      importFile(file, command.optsWithGlobals());
    });
}
