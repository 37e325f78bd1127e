import type { Command } from "commander";
import { BadInput } from "../../facts/bad-input";

/** An extra word or option is probably the secret itself, which Commander's own message would repeat. */
export function refuseExtraWords(command: Command): Command {
  return command
    .allowExcessArguments()
    .allowUnknownOption()
    .hook("preAction", () => {
      if (command.args.length <= command.registeredArguments.length) return;
      throw new BadInput(
        "There is an extra argument or an unknown option. A secret is never an argument, which other programs and your shell's history can see: type it at the prompt, or pipe it in.",
      );
    });
}
