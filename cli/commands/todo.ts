import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  const todo = program
    .command("todo")
    .description("list what replies ask for, by deadline, and follow-ups that are due")
    .option("--ics <file>", "write the deadlines to a calendar file instead")
    .addHelpText("after", examples("todo", "todo --ics deadlines.ics"))
    .action(async (_options: unknown, command: Command) => {
      const { listTodos } = await import("../todo/todo");
      await listTodos(command.optsWithGlobals());
    });
  todo
    .command("done")
    .description("take a to-do off the list")
    .argument("<id>", "its id in the list")
    .addHelpText("after", examples("todo done 12"))
    .action(async (id: string, _options: unknown, command: Command) => {
      const { closeTodo } = await import("../todo/todo");
      closeTodo(id, command.optsWithGlobals());
    });
}
