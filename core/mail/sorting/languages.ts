import { compiled, type Phrases } from "./phrases";
import { ENGLISH } from "./wording/english";
import { FRENCH } from "./wording/french";
import { GERMAN } from "./wording/german";
import { PORTUGUESE } from "./wording/portuguese";
import { SPANISH } from "./wording/spanish";
import type { Wording } from "./wording/wording";

export type Language = Record<keyof Wording, Phrases>;

export const LANGUAGES: Language[] = [ENGLISH, PORTUGUESE, GERMAN, FRENCH, SPANISH].map(compiled<keyof Wording>);

/** Whether `spelt` text holds a phrase of this table, in any language. */
export function holds(words: string, table: keyof Wording): boolean {
  return LANGUAGES.some((language) => language[table].isIn(words));
}
