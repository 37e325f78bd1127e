import { holds, LANGUAGES } from "./languages";
import { spelt } from "./phrases";

export interface Sentence {
  /** As it was written, on one line. */
  text: string;
  words: string;
}

/** A reply has made its point long before this, and the rest would only cost time. */
const LONGEST_TEXT = 12_000;
/** With less than this before it, a quotation or a sign-off is not the end of a message. */
const SHORTEST_MESSAGE = 60;
/** A line this long that ends in mid-sentence was wrapped by a mail program. */
const WRAPPED_LINE = 55;

const LINK = /[<[(]?\b(?:https?:\/\/|www\.)\S*[^\s.,]/gi;
const EARLIER_MESSAGE =
  /^(?:(?:On|Em|Le|El|Am) [^\n]*\d[^\n]*\n?[^\n]*(?:wrote|escreveu|écrit|escribió|schrieb[^\n]*) ?: *$|-{2,} ?(?:Original|Ursprüngliche|Mensa|Message d)|\*?(?:From|Von|De) ?:.+\n\*?(?:Sent|Date|To|Gesendet|Envoyé|Enviad[oa]|Data|Fecha)[^:\n]{0,4}:|-- $)/m;
const FORWARDED = /^(?:fwd?|wg|tr|enc|rv) ?:/i;
const AFTERTHOUGHT = /^(?:P\.? ?S\b|(?:date|time|when|deadline|due)\b.{0,12}:)/i;
const SENTENCE_END =
  /(?<=[.!?])(?<!\b(?:[ap]\.m|Mrs?|Ms|Dr|Sr|Jr|St|Inc|e\.g|i\.e|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thu|Thurs|Fri|\b\d\d?(?=\. (?:Jan|Feb|Mär|Apr|Mai|Ju[nl]|Aug|Sep|Okt|Nov|Dez)))\.) +(?=[^\p{Ll}\d])|(?<=\p{Ll}{2}[.!?])(?=\p{Lu}\p{Ll})|(?<=[ap]\.m\.) (?=Please|We|The|If|You)/u;

export function withoutLinks(text: string): string {
  return text.replace(LINK, "");
}

/** What the sender wrote this time: no quoted message, signature, legal footer or link. */
export function sentencesOf({ subject, text }: { subject: string; text: string }): Sentence[] {
  const whole = withoutLinks(text.slice(0, LONGEST_TEXT * 4).replace(/\r\n?/g, "\n")).slice(0, LONGEST_TEXT);
  const own = FORWARDED.test(subject) ? whole.replace(/^>+/gm, "") : withoutQuoted(whole);
  return withoutSignature(unwrapped(own))
    .flatMap((paragraph) => paragraph.split(SENTENCE_END))
    .map((sentence) => ({ text: sentence, words: spelt(sentence) }))
    .filter(({ words }) => words.trim() !== "" && !holds(words, "footer"));
}

function withoutQuoted(text: string): string {
  const at = text.search(EARLIER_MESSAGE);
  // A reply written under the quotation starts with the line that introduces it.
  const isBelow = at >= 0 && text.slice(0, at).trim() === "";
  return (at < 0 || isBelow ? text : text.slice(0, at)).replace(/^ *>.*$/gm, "");
}

function unwrapped(text: string): string[] {
  const paragraphs: string[] = [];
  let previous = "";
  for (const line of text.split("\n").map((each) => each.replace(/\s+/g, " ").trim())) {
    const startsAnew = /^(?:[-*•]|\d[.)] |[\p{L} ]{2,20}:\s)/u.test(line) && !/^\p{Ll}/u.test(line);
    const goesOn = previous && line && !startsAnew && (previous.length >= WRAPPED_LINE || /^\p{Ll}/u.test(line));
    if (goesOn) paragraphs.push(`${paragraphs.pop()} ${line}`);
    else if (line) paragraphs.push(line);
    previous = line;
  }
  return paragraphs;
}

function withoutSignature(paragraphs: string[]): string[] {
  const end = paragraphs.findIndex(
    (paragraph, at) => isSignOff(paragraph) && paragraphs.slice(0, at).join("").length >= SHORTEST_MESSAGE,
  );
  return paragraphs.filter((paragraph, at) => end < 0 || at < end || AFTERTHOUGHT.test(paragraph));
}

function isSignOff(line: string): boolean {
  const words = line.length < WRAPPED_LINE ? spelt(line) : "";
  return words.trim() !== "" && LANGUAGES.some(({ signOff }) => signOff.removeFrom(words).trim() === "");
}
