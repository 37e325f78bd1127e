import { openDatabase } from "../../adapters/sqlite";
import { rollBack } from "../../core/improve/improve";
import { readSetup } from "../applying/world";
import { withReason } from "../json";
import type { GlobalOptions } from "../options";
import { printJson, printLines } from "../terminal/output";
import { screenOf } from "../terminal/screen";
import { wrap } from "../terminal/text";
import { updateLearnings, worldOf } from "./improve";
import { loopsOf } from "./loops";

export function rollback(number: number | undefined, options: GlobalOptions): void {
  const setup = readSetup(options.home);
  using db = openDatabase(setup.home.database);
  const undone = rollBack(loopsOf(setup), worldOf(setup, db), number);
  if (undone.loop === "repair") updateLearnings(db, setup.home.root);
  const message = `Rolled back version ${undone.version}, which will not be made again: ${undone.summary}`;
  if (options.json) printJson(withReason(undone));
  else printLines(["", ...wrap(message, screenOf(process.stdout).width - 2).map((line) => `  ${line}`), ""]);
}
