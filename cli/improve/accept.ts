import { openDatabase } from "../../adapters/sqlite";
import { accept } from "../../core/improve/answers/answers";
import { Versions } from "../../core/improve/versions";
import { BadInput } from "../../facts/bad-input";
import { loadFacts } from "../../facts/file/load";
import { resolveHome } from "../home";
import type { GlobalOptions } from "../options";
import { printJson, printLines } from "../terminal/output";
import { screenOf } from "../terminal/screen";
import { wrap } from "../terminal/text";

export function acceptSuggestion(typed: string, options: GlobalOptions): void {
  const home = resolveHome(options.home);
  const facts = loadFacts(home.facts);
  using db = openDatabase(home.database);
  const versions = new Versions(db);
  const suggested = versions.get(Number(typed.replace(/^[v#]/i, "")));
  if (!suggested) throw new BadInput(`There is no version ${typed}. \`earnest improve history\` lists them.`);
  const { version, summary } = suggested;
  accept(suggested, home.facts, { facts, versions });
  if (options.json) {
    printJson(versions.get(version));
    return;
  }
  const said = [summary, `It is now in facts.yaml. To take it out: earnest improve rollback ${version}`];
  printLines(said.flatMap((text) => wrap(text, screenOf(process.stdout).width)));
}
