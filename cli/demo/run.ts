import { stopChrome } from "../../adapters/browser/launch";
import { loadConfig } from "../config";
import { resolveHome } from "../home";
import type { GlobalOptions } from "../options";
import { runApply } from "../run-apply";
import { printLines, STDERR, write } from "../terminal/output";
import { screenOf } from "../terminal/screen";
import { createSampleHome } from "./applicant";
import { servePracticeEmployer } from "./employer";
import { summaryLines } from "./summary";

interface DemoOptions extends GlobalOptions {
  headless?: boolean;
  cdp?: string;
}

export async function runDemo({ home, json = false, headless, cdp }: DemoOptions): Promise<void> {
  const own = resolveHome(home);
  const sample = await createSampleHome(loadConfig(own).browser.path);
  const employer = servePracticeEmployer();
  write(STDERR, "A sample applicant is applying to a practice employer. Nothing leaves this machine.\n");
  try {
    const result = await runApply(employer.postingUrl, { home: sample.root, submit: true, headless, cdp, json });
    if (json) return;
    const summary = { result, applications: employer.applications, sample, own };
    printLines(await summaryLines(summary, screenOf(process.stdout)));
  } finally {
    await employer.stop();
    await stopChrome(sample.profile);
  }
}
