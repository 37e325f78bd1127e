import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("doctor")
    .description("check your set-up, and list common questions that your facts cannot answer")
    .option("--online", "also send each model one tiny request")
    .option("--install-browser", "first get a browser, if this machine has none")
    .addHelpText("after", examples("doctor", "doctor --install-browser"))
    .action(async ({ installBrowser }: { installBrowser?: boolean }, command: Command) => {
      if (installBrowser) await (await import("../install-browser")).installBrowser(command.optsWithGlobals());
      const { runDoctor } = await import("../doctor/doctor");
      await runDoctor(command.optsWithGlobals());
    });
}
