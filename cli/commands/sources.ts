import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  const sources = program
    .command("sources")
    .description("list, add or remove the places where jobs are found")
    .addHelpText("after", examples("sources", "sources add greenhouse acme"));
  sources
    .command("list", { isDefault: true })
    .description("show each source's health, and the types that can be added")
    .addHelpText("after", examples("sources list"))
    .action(async (_options: unknown, command: Command) => {
      const { listSources } = await import("../discovery/list");
      listSources(command.optsWithGlobals());
    });
  sources
    .command("add")
    .description("add a source to config.yaml")
    .argument("<url-or-type>", "any link of a job board, a company's careers page, or a type such as greenhouse")
    .argument("[board]", "after a type: the employer's name at that service, or the page to read")
    .option("--company <name>", "the employer's name, where the source gives none")
    .option("--query <words>", "what to search for (default: the roles in your facts)")
    .option("--location <place>", "where to search")
    .option("--accept-terms", "read LinkedIn although its terms forbid automation")
    .addHelpText("after", examples("sources add https://example.com/careers", "sources add greenhouse acme"))
    .action(async (what: string, board: string | undefined, _options: unknown, command: Command) => {
      const { addSource } = await import("../discovery/edit");
      await addSource(what, board, command.optsWithGlobals());
    });
  sources
    .command("remove")
    .description("remove a source from config.yaml; its postings stay")
    .argument("<name>", "as `earnest sources` prints it, such as greenhouse:acme")
    .addHelpText("after", examples("sources remove greenhouse:acme"))
    .action(async (name: string, _options: unknown, command: Command) => {
      const { removeSource } = await import("../discovery/edit");
      removeSource(name, command.optsWithGlobals());
    });
}
