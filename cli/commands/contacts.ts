import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("contacts")
    .description("find people you know at an employer, each with a draft for you to send")
    .argument("<posting-or-employer...>", "a posting's id, or an employer's name")
    .option("--from <file>", "LinkedIn's Connections.csv (default: the one in your home folder)")
    .addHelpText("after", examples("contacts 12 --from ~/Downloads/Connections.csv"))
    .action(async (words: string[], _options: unknown, command: Command) => {
      const { listContacts } = await import("../contacts/list");
      await listContacts(words.join(" "), command.optsWithGlobals());
    });
}
