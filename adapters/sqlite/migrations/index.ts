import { ACCOUNTS_AND_ESSAYS, DOCUMENTS } from "./applying";
import { BLOCKERS } from "./blockers";
import { CONTRACT } from "./contract";
import { DASHBOARD } from "./dashboard";
import { DISCOVERY } from "./discovery";
import { IMPROVEMENTS } from "./improve";
import { LEDGER } from "./ledger";
import { ADVICE_HOSTS, FLOW_LESSONS, LESSON_NOTES, LESSON_WORDINGS } from "./lessons";
import { REPLIES, SENT_MAIL, TODOS } from "./mail";
import { MODEL_CALLS } from "./models";
import { QUEUE, STRATEGY } from "./queue";
import { RANKING } from "./ranking";
import { SCOUT } from "./scout";

/** Applied in order; `PRAGMA user_version` counts those done. Once released, an entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  LEDGER,
  MODEL_CALLS,
  LESSON_NOTES,
  BLOCKERS,
  ACCOUNTS_AND_ESSAYS,
  DOCUMENTS,
  DISCOVERY,
  SCOUT,
  RANKING,
  SENT_MAIL,
  CONTRACT,
  QUEUE,
  REPLIES,
  STRATEGY,
  TODOS,
  IMPROVEMENTS,
  FLOW_LESSONS,
  LESSON_WORDINGS,
  DASHBOARD,
  ADVICE_HOSTS,
];
