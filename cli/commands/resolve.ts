import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("resolve")
    .description("see through redirects and trackers to the posting's own page")
    .argument("<url>", "the link")
    .option("--offline", "decode what the link itself holds, and make no request")
    .addHelpText("after", examples('resolve "https://example.com/jobs/123?utm_source=digest" --offline'))
    .action(async (url: string, _options: unknown, command: Command) => {
      const { runResolve } = await import("../links/resolve");
      await runResolve(url, command.optsWithGlobals());
    });
}
