import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("notify")
    .description("check the channels that tell you of blockers")
    .addHelpText("after", examples("notify test"))
    .command("test")
    .description("send a test message on each channel in config.yaml")
    .addHelpText("after", examples("notify test"))
    .action(async (_options: unknown, command: Command) => {
      const { testChannels } = await import("../blockers/test-channels");
      await testChannels(command.optsWithGlobals());
    });
}
