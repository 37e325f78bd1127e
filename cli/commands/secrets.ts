import type { Command } from "commander";
import { refuseExtraWords } from "../accounts/arguments";
import { examples } from "./examples";

const NAME = "the name of the environment variable that it stands in for, such as OPENAI_API_KEY";

export function register(program: Command): void {
  const secrets = program
    .command("secrets")
    .description("list, set or remove stored keys and tokens")
    .addHelpText("after", examples("secrets set OPENAI_API_KEY"));
  secrets
    .command("list", { isDefault: true })
    .description("list their names")
    .addHelpText("after", examples("secrets list"))
    .action(async (_options: unknown, command: Command) => {
      const { listSecrets } = await import("../accounts/keys");
      listSecrets(command.optsWithGlobals());
    });
  refuseExtraWords(secrets.command("set"))
    .description("store one, from a hidden prompt or standard input")
    .argument("<name>", NAME)
    .addHelpText("after", examples("secrets set OPENAI_API_KEY"))
    .action(async (name: string, _options: unknown, command: Command) => {
      const { setSecret } = await import("../accounts/keys");
      await setSecret(name, command.optsWithGlobals());
    });
  secrets
    .command("remove")
    .description("remove one")
    .argument("<name>", NAME)
    .addHelpText("after", examples("secrets remove OPENAI_API_KEY"))
    .action(async (name: string, _options: unknown, command: Command) => {
      const { removeSecret } = await import("../accounts/keys");
      await removeSecret(name, command.optsWithGlobals());
    });
}
