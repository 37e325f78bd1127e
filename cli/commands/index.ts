import { Command, type Option } from "commander";
import { description, version } from "../../package.json";
import * as accounts from "./accounts";
import * as answer from "./answer";
import * as answers from "./answers";
import * as apply from "./apply";
import * as backup from "./backup";
import * as blockers from "./blockers";
import * as check from "./check";
import * as completion from "./completion";
import * as confirm from "./confirm";
import * as contacts from "./contacts";
import * as contract from "./contract";
import * as cost from "./cost";
import * as dashboard from "./dashboard";
import * as demo from "./demo";
import * as discover from "./discover";
import * as doctor from "./doctor";
import { examples } from "./examples";
import * as exporting from "./export";
import * as importing from "./import";
import * as improve from "./improve";
import * as init from "./init";
import * as jobs from "./jobs";
import * as lessons from "./lessons";
import * as mail from "./mail";
import { refuseMistyped } from "./mistyped";
import * as notify from "./notify";
import * as queue from "./queue";
import * as rank from "./rank";
import * as release from "./release";
import * as resolve from "./resolve";
import * as resume from "./resume";
import * as run from "./run";
import * as runs from "./runs";
import * as schedule from "./schedule";
import * as scout from "./scout";
import * as secrets from "./secrets";
import * as show from "./show";
import * as sources from "./sources";
import * as status from "./status";
import * as tailor from "./tailor";
import * as todo from "./todo";

/** In the order that a new user needs them. */
const GROUPS = {
  "Start here:": [demo, init, doctor, status, dashboard],
  "Find jobs:": [sources, discover, jobs, rank, resolve, contacts],
  "Apply:": [apply, resume, blockers, answer, answers, tailor, check, accounts],
  "Let it work alone:": [queue, contract, run, schedule, scout, notify],
  "Follow up:": [mail, todo, runs, show, confirm, release, cost],
  "Look after it:": [importing, exporting, backup, secrets, lessons, improve, completion],
};

function shared(heading: string): (title: string) => string {
  return (title) => (title === heading ? "Options of every command:" : title);
}

export function createProgram({ json }: { json: boolean }): Command {
  const program: Command = new Command("earnest")
    .description(description)
    .option("--home <dir>", "your folder (default: $EARNEST_HOME, or ~/.earnest)")
    .option("--json", "print one JSON value on standard output")
    .version(json ? JSON.stringify({ version }) : version, "-V, --version", "print the version")
    .helpOption("-h, --help", "show a command's options and examples")
    .configureHelp({
      showGlobalOptions: true,
      visibleGlobalOptions: (): Option[] => [...program.options],
      styleTitle: shared("Global Options:"),
    })
    .configureOutput({ outputError: () => {} })
    .addHelpText("after", examples("demo", "init resume.pdf", "apply https://example.com/jobs/123"))
    .hook("preSubcommand", refuseMistyped)
    .exitOverride();
  for (const [heading, commands] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const command of commands) command.register(program);
  }
  // The commands have copied the settings above, so these are for the first page alone.
  return program
    .configureHelp({ subcommandTerm: (command) => command.name(), styleTitle: shared("Options:") })
    .helpCommand("help [command]", "show a command's options and examples");
}
