import type { Command } from "commander";

export function register(program: Command): void {
  program
    .command("notify")
    .description("check the channels that tell you of blockers")
    .command("test")
    .description("send a test message on each channel in config.yaml")
    .action(async (_options: unknown, command: Command) => {
      const { testChannels } = await import("../blockers/test-channels");
      await testChannels(command.optsWithGlobals());
    });
}
