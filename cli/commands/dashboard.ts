import { type Command, InvalidArgumentError } from "commander";

const HIGHEST_PORT = 65_535;

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`Give a port up to ${HIGHEST_PORT}, or 0 for any free one.`);
}

export function register(program: Command): void {
  program
    .command("dashboard")
    .description("review, answer and send from a page on this machine")
    .option("--port <n>", "the port to listen on (default: any free one)", port)
    .option("--demo", "show invented data from a scratch folder")
    .option("--headless", "send with no window (the default where there is no display)")
    .option("--cdp <url>", "send through the Chrome at http://host:port")
    .addHelpText("after", "\nExample:\n  earnest dashboard --demo")
    .action(async (_options: unknown, command: Command) => {
      const { runDashboard } = await import("../dashboard/run");
      await runDashboard(command.optsWithGlobals());
    });
}
