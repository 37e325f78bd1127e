import { existsSync, readFileSync } from "node:fs";
import { parse } from "node:path";
import type { TypesetRequest, Typesetter } from "../../core/ports/typesetter";
import { asksForRerun, failureIn, lacksBibliography } from "./log";

const MOST_PASSES = 4;
const OPTIONS = ["-no-shell-escape", "-interaction=batchmode", "-halt-on-error", "-file-line-error"];

export const typesetter: Typesetter = {
  async build(request): Promise<{ pdf: string } | { problem: string }> {
    const { engine, deadlineMs } = request;
    const program = Bun.which(engine, { PATH: process.env.PATH });
    if (!program) {
      return {
        problem: `it needs ${engine}, which is not on the PATH. Install TeX Live, MacTeX or MiKTeX, or name a PDF in documents.resume.`,
      };
    }
    const { dir, name, base } = parse(request.main);
    const pdf = `${dir}/${name}.pdf`;
    const logFile = `${dir}/${name}.log`;
    const deadline = AbortSignal.timeout(deadlineMs);
    for (let pass = 1; ; pass++) {
      const exitCode = await runOnce(program, request, deadline);
      if (deadline.aborted) {
        return {
          problem: `${engine} had not finished after ${deadlineMs / 1000} s, and was stopped. Look for a macro or a file that calls itself.`,
        };
      }
      const log = existsSync(logFile) ? readFileSync(logFile, "utf8") : "";
      if (exitCode !== 0) return { problem: failureIn(log, base, engine) };
      if (!existsSync(pdf)) return { problem: "it has no pages. Put the resume after \\begin{document}." };
      if (lacksBibliography(log)) {
        return { problem: `its bibliography is not built. Run BibTeX or Biber once, and keep ${name}.bbl beside it.` };
      }
      if (!asksForRerun(log) || pass === MOST_PASSES) return { pdf };
    }
  },
};

function runOnce(program: string, { main, date }: TypesetRequest, deadline: AbortSignal): Promise<number> {
  const { dir, base } = parse(main);
  return Bun.spawn([program, ...OPTIONS, `./${base}`], {
    cwd: dir,
    env: {
      ...process.env,
      SOURCE_DATE_EPOCH: String(Math.floor(date.getTime() / 1000)),
      // \today stays today.
      FORCE_SOURCE_DATE: "0",
      // No writing outside the copy, and no wrapping of the log's messages at 79 columns.
      openout_any: "p",
      max_print_line: "10000",
    },
    stdio: ["ignore", "ignore", "ignore"],
    signal: deadline,
    killSignal: "SIGKILL",
  }).exited;
}
