import type { Reading } from "../meaning";
import type { Job, Question } from "../question";
import { rightsFor } from "../resolver/rights";
import type { Facts } from "../schema";
import { fold } from "../text";
import { QUESTION_LEXICONS } from "../vocabulary";
import type { Concept } from "../vocabulary/concepts";
import type { Lexicon } from "../vocabulary/lexicon";
import { Clause } from "./clause";
import { read } from "./read";
import { sectionOf } from "./section";
import { tidy, withoutExamples } from "./sentences";

/** Concepts whose phrases can stand in for each other in any question. */
const SYNONYMS: Concept[] = ["why", "wish", "willing", "relocate", "authorized", "salary", "need", "past", "employer"];
const IDLE: Concept[] = ["glue", "now"];

/** The words that carry a question, in order. Only the asking employer's own name counts as "here". */
function gist(text: string, lexicon: Lexicon<Concept>, employer?: string): string {
  const clause = new Clause(withoutExamples(tidy(text), lexicon), lexicon, employer);
  return clause.spans
    .filter(({ keys }) => !keys.some((key) => IDLE.includes(key)))
    .map(({ keys, words }) => {
      if (clause.has("why") && keys.includes("joining")) return "joining";
      return SYNONYMS.find((concept) => keys.includes(concept)) ?? words.map((word) => word.text).join(" ");
    })
    .join(" ");
}

/** An answer given for a job in one country says nothing of a job in another, which the facts may settle. */
function dependsOnCountry(question: Question, facts: Facts, job: Job): boolean {
  const meaning = read(question, job)?.meaning;
  if (!meaning || !("countries" in meaning) || meaning.countries !== "job") return false;
  const rights = rightsFor("job", facts, job);
  return rights?.authorized !== undefined && rights.needsSponsorship !== undefined;
}

/** The user's own answer to the same question, in the same or other words. A later answer overrules an earlier one. */
export function findSavedAnswer(question: Question, facts: Facts, job: Job): Reading | undefined {
  if (facts.answers.length === 0 || question.kind === "file" || !fold(question.label)) return undefined;
  const section = sectionOf(question.section);
  // "Phone" under "Emergency contact", or "Reason for leaving" under one job, is known only together with its heading.
  const isBound = section.isOtherPerson || section.index !== undefined;
  const wordings = [`${question.section ?? ""} ${question.label}`, ...(isBound ? [] : [question.label])];

  const exact = facts.answers.findLast((saved) => wordings.some((wording) => fold(wording) === fold(saved.question)));
  const isReworded = (saved: string): boolean =>
    QUESTION_LEXICONS.some((lexicon) => {
      const own = gist(saved, lexicon(), job.employer);
      // One word, as in "Do you have a car?" and "Which car?", is too little to go by.
      return (
        own.includes(" ") &&
        opensAlike(saved, question.label, lexicon()) &&
        own === gist(question.label, lexicon(), job.employer)
      );
    });
  const found = exact ?? (isBound ? undefined : facts.answers.findLast((saved) => isReworded(saved.question)));
  if (!found || dependsOnCountry(question, facts, job)) return undefined;
  return { meaning: { topic: "savedAnswer", question: found.question }, reason: `you answered "${found.question}"` };
}

/** "Do you hold a visa?" is not "Which visa do you hold?". */
function opensAlike(one: string, other: string, lexicon: Lexicon<Concept>): boolean {
  const isOpen = (text: string): boolean => new Clause(tidy(text), lexicon).has("asksOpenly");
  return isOpen(one) === isOpen(other);
}
