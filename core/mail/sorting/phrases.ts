import { lazy } from "../../../facts/collections";
import { fold } from "../../../facts/text";

const CONTRACTIONS: [RegExp, string][] = [
  [/\bwon['’]?t\b/gi, "will not"],
  [/\b(?:can['’]?t|cannot)\b/gi, "can not"],
  [/n['’]t\b/gi, " not"],
  [/['’]ll\b/gi, " will"],
  [/['’]ve\b/gi, " have"],
  [/['’]re\b/gi, " are"],
  [/(?<=\b(?:i|we|you|they|he|she))['’]d\b/gi, " would"],
  [/(?<=\bi)['’]m\b/gi, " am"],
  [/(?<=\b(?:it|that|there|here))['’]s\b/gi, " is"],
];

const SIGNS: Record<string, string> = {
  "(": "(?:",
  "[": "(?:",
  "]": ")?",
  "~": String.raw`(?:\S+ ){0,3}?`,
  "~~": String.raw`(?:\S+ ){0,10}?`,
  "#": String.raw`\d\S* `,
  "^": "(?<=^ )",
  "!(": "(?!",
};

/** The form in which phrases are sought: folded, contractions spelt out, and a space on each side of every word. */
export function spelt(text: string): string {
  return ` ${fold(CONTRACTIONS.reduce((sofar, [short, long]) => sofar.replace(short, long), text))} `;
}

/**
 * A table of phrases in folded spelling, parted by line breaks or commas.
 *
 *   (a|b c)  either     [a|b]  optional     !(a)  not followed by     appl*  any ending     #  a number
 *   ~  up to 3 words    ~~  up to 10 words  ^  the start              $  the end
 */
export class Phrases {
  private readonly pattern: () => RegExp;

  constructor(table: string) {
    const source = (phrase: string): string =>
      phrase.replace(/[a-z0-9]+\*?|~~|!\(|[^|)$]/g, (token) =>
        /^\w/.test(token) ? `${token.replace("*", String.raw`\S*`)} ` : (SIGNS[token] ?? ""),
      );
    this.pattern = lazy(
      () => new RegExp(`(?<= )(?:${table.split(/[\n,]/).map(source).filter(Boolean).join("|")})`, "g"),
    );
  }

  /** Every method takes `spelt` text. */
  isIn(words: string): boolean {
    return words.search(this.pattern()) >= 0;
  }

  findAll(words: string): { start: number; end: number }[] {
    return [...words.matchAll(this.pattern())].map(({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
    }));
  }

  /** Where the last one ends, or -1. */
  lastEnd(words: string): number {
    return this.findAll(words).at(-1)?.end ?? -1;
  }

  removeFrom(words: string): string {
    return words.replace(this.pattern(), "");
  }
}

export function compiled<Name extends string>(tables: Record<Name, string>): Record<Name, Phrases> {
  const entries = Object.entries<string>(tables).map(([name, table]) => [name, new Phrases(table)]);
  return Object.fromEntries(entries);
}
