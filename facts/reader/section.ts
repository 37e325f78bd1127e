import { numberIn } from "../text";
import { questionLexicon } from "../vocabulary";
import type { Concept } from "../vocabulary/concepts";
import { Clause } from "./clause";

export type ListName = "work" | "education" | "languages" | "references";

const LISTS: { list: ListName; named: Concept[]; allows: Concept[] }[] = [
  { list: "references", named: ["reference"], allows: ["professional", "own", "work"] },
  { list: "education", named: ["education", "school", "degree"], allows: ["experience"] },
  { list: "languages", named: ["language"], allows: ["speaks", "level"] },
  { list: "work", named: ["work", "experience", "company", "title", "job"], allows: ["professional", "related"] },
];
const ANY_LIST: Concept[] = ["glue", "filler", "add", "and", "or", "history", "another", "past", "current", "latest"];

/** What a heading says about the fields under it. */
export interface Section {
  list?: ListName;
  /** From a numbered heading, such as "Education 2". */
  index?: number;
  /** Whether the fields are about someone other than the applicant. */
  isOtherPerson: boolean;
}

function listIn(clause: Clause): ListName | undefined {
  if (clause.has("applying")) return undefined;
  // "Job details" and "Company information" head a posting, not a career.
  const isVague = !clause.has("work", "experience", "another", "past", "current", "add") && !/\d/.test(clause.text);
  const spans = clause.spans.filter(({ words }) => numberIn(words[0]?.text ?? "") === undefined);
  return LISTS.find(({ list, named, allows }) => {
    const allowed = [...ANY_LIST, ...named, ...allows];
    const isAccounted = spans.every(({ keys }) => keys.some((key) => allowed.includes(key)));
    return clause.has(...named) && isAccounted && !(list === "work" && isVague);
  })?.list;
}

export function sectionOf(heading = ""): Section {
  const bare = heading.replace(/\([^()]*\)/g, " ");
  const clause = new Clause(bare, questionLexicon());
  const list = listIn(clause);
  const number = Number(/\D(\d{1,2})\W*$/.exec(bare)?.[1]);
  return {
    list,
    index: list && number > 0 ? number - 1 : undefined,
    isOtherPerson: clause.has("otherPerson", "reference"),
  };
}

/** Which repeated list a heading or an Add button names. */
export function listNamed(text: string): ListName | undefined {
  return sectionOf(text).list;
}
