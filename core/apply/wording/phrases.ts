import { fold } from "../../../facts/text";

/** Tests text for any of a table's phrases. Phrases are patterns over folded text: lower case, no accents or marks. */
export type Phrases = (text: string) => boolean;

// `\b` knows Latin letters alone. In folded text, words are parted by spaces.
const WORD_START = "(?<![^ +#])";
const WORD_END = "(?![^ +#])";

function matching(pattern: string): Phrases {
  let compiled: RegExp | undefined;
  return (text) => {
    compiled ??= new RegExp(pattern);
    return compiled.test(fold(text));
  };
}

export function anywhere(...phrases: string[]): Phrases {
  return matching(`${WORD_START}(?:${phrases.join("|")})${WORD_END}`);
}

export function opening(...phrases: string[]): Phrases {
  return matching(`^(?:${phrases.join("|")})${WORD_END}`);
}

export function exactly(...phrases: string[]): Phrases {
  return matching(`^(?:${phrases.join("|")})$`);
}

/** Up to `count` words of anything, between two parts of a phrase. */
export function gap(count: number): string {
  return `(?: \\S+){0,${count}}`;
}

export function sentencesOf(lines: string[]): string[] {
  return lines.flatMap((line) => line.split(/(?<=[.!?])\s+(?=\p{Lu})/u));
}
