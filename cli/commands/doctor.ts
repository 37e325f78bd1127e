import type { Command } from "commander";

export function register(program: Command): void {
  program
    .command("doctor")
    .description("check your set-up, and list common questions that your facts cannot answer")
    .option("--online", "also send each model one tiny request")
    .action(async (_options: unknown, command: Command) => {
      const { runDoctor } = await import("../doctor/doctor");
      await runDoctor(command.optsWithGlobals());
    });
}
