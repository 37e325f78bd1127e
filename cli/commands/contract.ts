import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  const contract = program
    .command("contract")
    .description("show what Earnest may do alone, and today's use of it")
    .addHelpText("after", examples("contract", "contract init"));
  contract
    .command("show", { isDefault: true })
    .description("show the terms in force, and today's volume and spend")
    .addHelpText("after", examples("contract show"))
    .action(async (_options: unknown, command: Command) => {
      const { showContract } = await import("../contract/show");
      showContract(command.optsWithGlobals());
    });
  contract
    .command("history")
    .description("list every version, with what it changed")
    .addHelpText("after", examples("contract history"))
    .action(async (_options: unknown, command: Command) => {
      const { showHistory } = await import("../contract/history");
      showHistory(command.optsWithGlobals());
    });
  contract
    .command("init")
    .description("write a contract.yaml that explains every term")
    .addHelpText("after", examples("contract init"))
    .action(async (_options: unknown, command: Command) => {
      const { writeStarter } = await import("../contract/starter");
      writeStarter(command.optsWithGlobals());
    });
}
