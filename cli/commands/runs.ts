import { type Command, InvalidArgumentError } from "commander";

export function register(program: Command): void {
  program
    .command("runs")
    .description("list runs, newest first")
    .option("--limit <n>", "how many to list", parseLimit, 20)
    .action(async (_options: unknown, command: Command) => {
      const { listRuns } = await import("../history/list");
      listRuns(command.optsWithGlobals());
    });
}

function parseLimit(text: string): number {
  const limit = Number(text);
  if (!Number.isSafeInteger(limit) || limit < 1) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return limit;
}
