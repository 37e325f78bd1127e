import type { Command } from "commander";
import { limitOption, wholeNumber } from "../options";
import { examples } from "./examples";

export function register(program: Command): void {
  const jobs = program
    .command("jobs")
    .description("list postings, best first, and approve or skip them")
    .addHelpText("after", examples("jobs --remote --min-score 60", "jobs approve 12 15"));
  jobs
    .command("list", { isDefault: true })
    .description("list and search the postings")
    .argument("[words...]", "words that the title, employer, place or text must hold")
    .addOption(limitOption())
    .option("--state <states>", "only these states, such as ranked,approved")
    .option("--company <name>", "only employers with this in their name")
    .option("--remote", "only remote jobs")
    .option("--min-score <n>", "only this score or more", wholeNumber(0))
    .option("--source <name>", "only from this source, such as greenhouse")
    .option("--csv [file]", "write them all as CSV, to the file or to standard output")
    .addHelpText("after", examples("jobs list nurse --remote --limit 10"))
    .action(async (words: string[], _options: unknown, command: Command) => {
      const { listJobs } = await import("../jobs/list");
      await listJobs(words, command.optsWithGlobals());
    });
  jobs
    .command("show")
    .description("show a posting with the reasons for its score")
    .argument("<id>", "the posting's number in the list")
    .addHelpText("after", examples("jobs show 12"))
    .action(async (id: string, _options: unknown, command: Command) => {
      const { showJob } = await import("../jobs/show");
      showJob(id, command.optsWithGlobals());
    });
  jobs
    .command("approve")
    .description("mark postings as ones to apply for")
    .argument("<id...>", "their numbers in the list")
    .addHelpText("after", examples("jobs approve 12 15"))
    .action(async (ids: string[], _options: unknown, command: Command) => {
      const { decide } = await import("../jobs/decide");
      decide("approve", ids, command.optsWithGlobals());
    });
  jobs
    .command("skip")
    .description("mark postings as ones to pass over")
    .argument("<id...>", "their numbers in the list")
    .option("--reason <text>", "why")
    .addHelpText("after", examples('jobs skip 12 --reason "too far"'))
    .action(async (ids: string[], _options: unknown, command: Command) => {
      const { decide } = await import("../jobs/decide");
      decide("skip", ids, command.optsWithGlobals());
    });
  jobs.addHelpText("after", "\n`earnest jobs list --help` has the filters. `list` itself may be left out.");
}
