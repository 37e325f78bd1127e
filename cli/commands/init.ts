import type { Command } from "commander";
import { examples } from "./examples";

export function register(program: Command): void {
  program
    .command("init")
    .description("draft facts.yaml from your resume, and ask what forms need besides")
    .argument("[resume]", "a PDF, DOCX, LaTeX, text, Markdown or JSON Resume file, or LinkedIn's data export")
    .addHelpText("after", examples("init resume.pdf"))
    .action(async (resume: string | undefined, _options: unknown, command: Command) => {
      const { init } = await import("../init/init");
      await init(resume, command.optsWithGlobals());
    });
}
