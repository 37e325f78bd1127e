import { distance } from "fastest-levenshtein";

/** What a typed value means, or why it cannot be used and how to mend it. */
export type Reading<Value> = { value: Value } | { problem: string };

/** Drops what people vary without meaning anything by it: case, accents, spaces and punctuation. */
export function bare(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The known word that `typed` is a slip for, if there is one. */
export function intendedWord(typed: string, known: readonly string[]): string | undefined {
  const word = bare(typed);
  const slipsAllowed = word.length > 6 ? 2 : 1;
  const sortLetters = (text: string): string => [...text].sort().join("");
  return known
    .map((candidate) => ({ candidate, slips: distance(word, bare(candidate)) }))
    .filter(({ candidate, slips }) => slips <= slipsAllowed || sortLetters(bare(candidate)) === sortLetters(word))
    .sort((a, b) => a.slips - b.slips)[0]?.candidate;
}
