import type { Concept } from "../vocabulary/concepts";
import type { Lexicon } from "../vocabulary/lexicon";
import { Clause } from "./clause";

const ASIDE = /\([^()]*\)|\[[^[\]]*\]/g;
/** A full stop after initials, as in "U.S. citizen", ends nothing. */
const SENTENCE_END = /(?<=[?!*])\s+|(?<=(?:[\p{L}\d]{3}|[)"”])\.)\s+(?=\p{Lu})|\n+/u;

/** A part of a label that may hold the whole question, and what is left around it. */
export interface Excerpt {
  text: string;
  rest: string;
}

/** Without numbering, web addresses, a character counter and plural endings such as "(s)". */
export function tidy(label: string): string {
  return label
    .replace(/^\s*\d{1,3}[.)]\s+/, "")
    .replace(/https?:\/\/\S+|\b\d+ ?\/ ?\d{3,}\s*$/g, " ")
    .replace(/(?<=\p{L})\((?:s|es|a|o|ies)\)/gu, "")
    .trim();
}

/** The label without the examples that it gives in brackets. */
export function withoutExamples(label: string, lexicon: Lexicon<Concept>): string {
  return label.replace(ASIDE, (aside) => (new Clause(aside, lexicon).startsWith("example") ? " " : aside));
}

/** The one sentence that asks, with its asides and then without. Nothing, when the label asks two things. */
export function excerptsOf(label: string, lexicon: Lexicon<Concept>): Excerpt[] {
  const bare = label.replace(ASIDE, " ");
  const asides = label.match(ASIDE)?.join(" ") ?? "";
  const sentences = bare.split(SENTENCE_END).filter((sentence) => /\p{L}/u.test(sentence));
  const leading = sentences.filter(
    (sentence, index) => index === 0 || !new Clause(sentence, lexicon).startsWith("followUp"),
  );
  const questions = leading.filter((sentence) => sentence.includes("?"));
  const [asking, ...others] = questions.length > 0 ? questions : leading;
  if (!asking || others.length > 0) return [];
  const rest = [...sentences.filter((sentence) => sentence !== asking), asides].join(" ");
  const excerpts = [{ text: asking, rest }];
  // "Sponsorship: Will you need a visa?" repeats its topic as a heading.
  const [, heading, body] = /^([^:?]{1,40}):\s+(.+\?)/.exec(asking) ?? [];
  return heading && body ? [...excerpts, { text: body, rest: `${heading} ${rest}` }] : excerpts;
}
