import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("backup")
    .description("copy your home folder, safely even while a run is going")
    .argument("[folder]", "a new or empty folder (default: a dated one beside your home folder)")
    .option("--secrets", "also copy your passwords and keys, as plain text")
    .addHelpText("after", examples("backup", "backup /mnt/usb/earnest --secrets"))
    .action(async (folder: string | undefined, _options: unknown, command: Command) => {
      const { runBackup } = await import("../backup/report");
      await runBackup(folder, command.optsWithGlobals());
    });
}
