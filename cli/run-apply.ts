import { connectToChrome } from "../adapters/browser/chrome";
import { endpointOf, hasDisplay, launchChrome } from "../adapters/browser/launch";
import { openDatabase } from "../adapters/sqlite";
import { apply } from "../core/apply/apply";
import type { ApplyResult } from "../core/apply/result";
import { Staging } from "../core/documents/staging";
import { parsePostingUrl } from "../core/jobs/identity";
import { Deadline } from "../core/ports/deadline";
import { Fault } from "../core/ports/fault";
import { loadFacts } from "../facts/file/load";
import { type Config, loadConfig } from "./config";
import { explain } from "./failure";
import { type Home, resolveHome } from "./home";
import { openModels } from "./models";
import { PROOF_SECONDS, RUN_SECONDS, type RunOptions } from "./options";
import { startProgress } from "./terminal/progress";
import { EXIT_CODES, printResult } from "./terminal/result";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

async function chromeEndpoint(home: Home, { browser }: Config, options: RunOptions): Promise<string> {
  if (options.cdp) return endpointOf(options.cdp);
  const headless = options.headless ?? browser.headless ?? !hasDisplay();
  return (await launchChrome({ ...browser, profile: home.profile, headless })).endpoint;
}

/** Puts the core and its adapters together for one application, and tells the user how it went. */
export async function runApply(address: string, options: RunOptions): Promise<ApplyResult> {
  const url = parsePostingUrl(address);
  const home = resolveHome(options.home);
  const config = loadConfig(home);
  const facts = loadFacts(home.facts);
  const staging = new Staging(home, facts.documents);

  const deadline = new Deadline(options.timeout ?? RUN_SECONDS);
  const interrupt = (): void => deadline.cut(new Fault("The run was interrupted.", "Run it again when you like."));
  for (const signal of STOP_SIGNALS) process.once(signal, interrupt);
  const progress = startProgress();
  const result = await apply(
    { url, submit: options.submit === true, proofSeconds: options.proofTimeout ?? PROOF_SECONDS },
    {
      homeRoot: home.root,
      facts,
      staging,
      openDatabase: () => openDatabase(home.database),
      openModels: (run) => openModels({ ...run, home, config, facts, deadline }),
      openBrowser: async () => connectToChrome(await deadline.race(chromeEndpoint(home, config, options)), deadline),
      explain,
      onEvent: progress.event,
    },
  ).finally(progress.stop);
  printResult(result, { json: options.json === true });
  process.exitCode = EXIT_CODES[result.status];
  return result;
}
