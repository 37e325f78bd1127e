import { Argument, type Command } from "commander";
import { printJson, printLines } from "../terminal/output";
import { examples } from "./examples";

const SHELLS = ["bash", "zsh", "fish"] as const;

export type Shell = (typeof SHELLS)[number];

export function register(program: Command): void {
  program
    .command("completion")
    .description("print the script that makes Tab complete commands and options")
    .addArgument(new Argument("<shell>", "your shell").choices(SHELLS))
    .addHelpText(
      "after",
      examples(
        "completion bash >> ~/.bashrc",
        "completion zsh >> ~/.zshrc",
        "completion fish > ~/.config/fish/completions/earnest.fish",
      ),
    )
    .action(async (shell: Shell, _options: unknown, command: Command) => {
      const script = (await import("../completion/scripts")).SCRIPTS[shell];
      if (command.optsWithGlobals().json) printJson({ shell, script });
      else printLines([script]);
    });
  program
    .command("__complete", { hidden: true })
    .argument("[words...]")
    .action(async (words: string[]) => {
      const { suggest } = await import("../completion/suggest");
      const lines = suggest(program, words).map(({ word, description }) => `${word}\t${description}`);
      if (lines.length > 0) printLines(lines);
    });
}
