import { connectToChrome } from "../adapters/browser/chrome";
import { endpointOf, hasDisplay, launchChrome } from "../adapters/browser/launch";
import { readPdf } from "../adapters/documents/pdf";
import { openDatabase } from "../adapters/sqlite";
import { typesetter } from "../adapters/typeset";
import { openWeb } from "../adapters/web";
import { type ApplyWorld, apply } from "../core/apply/apply";
import type { ApplyResult } from "../core/apply/result";
import { checkDocuments } from "../core/documents/recipes";
import { wordingToSave } from "../core/jobs/blocker-groups";
import { parsePostingUrl } from "../core/jobs/identity";
import { Deadline } from "../core/ports/deadline";
import { Fault } from "../core/ports/fault";
import { saveAnswer } from "../facts/file/answers";
import { loadFacts } from "../facts/file/load";
import { type Config, loadConfig } from "./config";
import { explain } from "./failure";
import { findRun, openRecords } from "./history/records";
import { type Home, resolveHome } from "./home";
import { openModels } from "./models";
import { notifyOfBlockers } from "./notify";
import { PROOF_SECONDS, RUN_SECONDS, type RunOptions } from "./options";
import { openSecrets } from "./secrets";
import { canPrompt, personAtTerminal } from "./terminal/person";
import { startProgress } from "./terminal/progress";
import { EXIT_CODES, printResult } from "./terminal/result";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function browserOpener(home: Home, config: Config, options: RunOptions, deadline: Deadline): ApplyWorld["openBrowser"] {
  return async (heldAt) => {
    if (options.cdp) {
      const endpoint = await deadline.race(endpointOf(options.cdp));
      return { browser: await connectToChrome(endpoint, deadline), hasWindow: !options.headless };
    }
    const headless = options.headless ?? config.browser.headless ?? !hasDisplay();
    const holder = heldAt && (await connectToChrome(heldAt, deadline).catch(() => undefined));
    if (holder) return { browser: holder, hasWindow: !headless };
    const chrome = await deadline.race(launchChrome({ ...config.browser, profile: home.profile, headless }));
    return { browser: await connectToChrome(chrome.endpoint, deadline), hasWindow: !chrome.headless };
  };
}

/** Puts the core and its adapters together for one application, and tells the user how it went. */
export async function runApply(address: string, options: RunOptions, resuming = false): Promise<ApplyResult> {
  const url = parsePostingUrl(address);
  const home = resolveHome(options.home);
  const config = loadConfig(home);
  const facts = loadFacts(home.facts);
  checkDocuments(home, facts);

  const deadline = new Deadline(options.timeout ?? RUN_SECONDS);
  const interrupt = (): void => deadline.cut(new Fault("The run was interrupted.", "Run it again when you like."));
  for (const signal of STOP_SIGNALS) process.once(signal, interrupt);
  const progress = startProgress();
  const result = await apply(
    { url, resuming, submit: options.submit === true, proofSeconds: options.proofTimeout ?? PROOF_SECONDS },
    {
      homeRoot: home.root,
      facts,
      web: openWeb(),
      typesetter,
      readPdf,
      deadline,
      secrets: openSecrets(home, config),
      person: (job) => personAtTerminal(progress, job),
      saveAnswer({ label, section }, answer, { employer, location }) {
        saveAnswer(home.facts, { question: wordingToSave(label, section), answer, employer, location });
        facts.answers = loadFacts(home.facts).answers;
      },
      openDatabase: () => openDatabase(home.database),
      openModels: (run) => openModels({ ...run, home, config, facts, deadline }),
      openBrowser: browserOpener(home, config, options, deadline),
      explain,
      onEvent: progress.event,
    },
  ).finally(progress.stop);
  printResult(result, { json: options.json === true });
  process.exitCode = EXIT_CODES[result.status];
  if (result.status === "blocked" && !canPrompt()) await notifyOfBlockers(home, config);
  return result;
}

export function resumeRun(name: string, options: RunOptions): Promise<ApplyResult> {
  return runApply(findRun(openRecords(resolveHome(options.home)).runs, name).url, options, true);
}
