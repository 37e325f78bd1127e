import { LANGUAGES, type Language } from "./languages";
import type { Sentence } from "./sentences";
import type { Statements } from "./wording/wording";

export type Statement = keyof Statements;

/** What a receipt describes as still to come, and a rejection as not to be. */
const NEXT_STEPS: Statement[] = ["offer", "interview", "assessment", "request"];
/** In characters: about thirty words, and about five. */
const CONDITION_REACH = 200;
const DENIAL_REACH = 28;

/** The sentences that say this outright: not as a condition, a general rule or a denial. */
export function stating(statement: Statement, sentences: Sentence[]): Sentence[] {
  return sentences.filter(({ words }) => LANGUAGES.some((language) => states(statement, words, language)));
}

function states(statement: Statement, sentence: string, language: Language): boolean {
  if (!language[statement].isIn(sentence)) return false;
  const words = language.aside.removeFrom(sentence);
  if (NEXT_STEPS.includes(statement) && language.proviso.isIn(words)) return false;
  const isDeniable = NEXT_STEPS.includes(statement) || statement === "received";

  return language[statement].findAll(words).some(({ start, end }) => {
    const before = words.slice(0, start);
    // "If you do not hear from us, unfortunately…" is still a condition, where "…, but we will not" is none.
    const clause = before.slice(Math.max(language.turn.lastEnd(before) - 1, 0));
    if (language.condition.isIn(clause.slice(-CONDITION_REACH))) return false;
    if (statement === "rejection") return !language.condition.isIn(words.slice(start - 1, end));
    return !(isDeniable && language.denial.isIn(clause.slice(-DENIAL_REACH) + words.slice(start, end)));
  });
}
