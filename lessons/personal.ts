import type { Facts } from "../facts/schema";
import { fold, wordsOf } from "../facts/text";
import { withoutAnyContacts } from "../traces/contacts";

/** The keys in the facts that name a person, or a place where they can be found. */
const NAMING_KEY = /name$|supervisor$|referrer$|institution|email|phone$|address|postalCode|city|url/i;
/** A skill or a language has a `name` too, which is no one's in particular. */
const IMPERSONAL = ["skills", "languages", "interests"];
const LINK = /\b(?:https?:\/\/|www\.)\S+|\b[\w-]{2,63}(?:\.[a-z]{2,63})+\b/g;
const LONG_NUMBER = /\d{5,}/g;
const HIDDEN = "[…]";

export type Anonymise = (text: string) => string;

function namesUnder(key: string, value: unknown): string[] {
  if (typeof value === "string") return NAMING_KEY.test(key) ? [value] : [];
  if (typeof value !== "object" || value === null || IMPERSONAL.includes(key)) return [];
  return Object.entries(value).flatMap(([innerKey, inner]) => namesUnder(innerKey, inner));
}

/** Takes out of a page's words the applicant's names, places and contact details, any link, and the `others` given. */
export function anonymiser(facts: Facts | undefined, others: string[] = []): Anonymise {
  const ownNames = Object.entries(facts?.basics ?? {}).flatMap(([key, value]) =>
    /name$/i.test(key) && typeof value === "string" ? fold(value).split(" ") : [],
  );
  const names = [...namesUnder("", facts), ...others, ...ownNames.filter((word) => word.length > 1)];
  // Without spaces, so that "Larkspur Ferries" is found by the "larkspurferries" of a link.
  const known = new Set(names.map(squeezed));
  const longest = names.reduce((most, name) => Math.max(most, name.length), 0);

  return (text) => {
    const rest = withoutAnyContacts(text).replace(LINK, HIDDEN).replace(LONG_NUMBER, HIDDEN);
    const words = wordsOf(rest).map((word) => ({ ...word, text: squeezed(word.raw.replace(/['’]s$/i, "")) }));
    let [kept, from] = ["", 0];
    for (const [index, { start }] of words.entries()) {
      let [run, end] = ["", 0];
      for (let next = index, word = words[next]; word && run.length < longest; word = words[++next]) {
        run += word.text;
        if (run && known.has(run)) end = word.end;
      }
      if (end <= from) continue;
      if (start >= from) kept += rest.slice(from, start) + HIDDEN;
      from = end;
    }
    return kept + rest.slice(from);
  };
}

function squeezed(text: string): string {
  return fold(text).replaceAll(" ", "");
}
