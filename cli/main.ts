import { Command } from "commander";
import { description, version } from "../package.json";
import * as accounts from "./commands/accounts";
import * as answer from "./commands/answer";
import * as answers from "./commands/answers";
import * as apply from "./commands/apply";
import * as blockers from "./commands/blockers";
import * as check from "./commands/check";
import * as confirm from "./commands/confirm";
import * as contacts from "./commands/contacts";
import * as contract from "./commands/contract";
import * as cost from "./commands/cost";
import * as dashboard from "./commands/dashboard";
import * as demo from "./commands/demo";
import * as discover from "./commands/discover";
import * as doctor from "./commands/doctor";
import * as exporting from "./commands/export";
import * as importing from "./commands/import";
import * as improve from "./commands/improve";
import * as init from "./commands/init";
import * as jobs from "./commands/jobs";
import * as lessons from "./commands/lessons";
import * as mail from "./commands/mail";
import * as notify from "./commands/notify";
import * as queue from "./commands/queue";
import * as rank from "./commands/rank";
import * as release from "./commands/release";
import * as resolve from "./commands/resolve";
import * as resume from "./commands/resume";
import * as run from "./commands/run";
import * as runs from "./commands/runs";
import * as schedule from "./commands/schedule";
import * as scout from "./commands/scout";
import * as secrets from "./commands/secrets";
import * as show from "./commands/show";
import * as sources from "./commands/sources";
import * as status from "./commands/status";
import * as tailor from "./commands/tailor";
import * as todo from "./commands/todo";
import { reportFailure } from "./failure";

const program = new Command("earnest")
  .description(description)
  .version(version)
  .option("--home <dir>", "your folder (default: $EARNEST_HOME, or ~/.earnest)")
  .option("--json", "print one JSON value on standard output")
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => {} })
  .exitOverride();

for (const command of [
  demo,
  init,
  discover,
  sources,
  jobs,
  rank,
  apply,
  resume,
  queue,
  contract,
  run,
  schedule,
  status,
  dashboard,
  scout,
  improve,
  resolve,
  tailor,
  check,
  doctor,
  answer,
  answers,
  lessons,
  accounts,
  secrets,
  todo,
  mail,
  blockers,
  notify,
  runs,
  show,
  cost,
  confirm,
  release,
  contacts,
  importing,
  exporting,
])
  command.register(program);

function fail(error: unknown): never {
  // Read from the raw arguments, because the error may be that they did not parse.
  process.exit(reportFailure(error, process.argv.includes("--json")));
}

process.on("uncaughtException", fail).on("unhandledRejection", fail);
await program.parseAsync().catch(fail);
// A wait that a deadline cut short may have left a timer or a socket behind.
process.exit();
