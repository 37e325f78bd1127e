import { fold } from "../../../facts/text";
import { DAY_MS, MINUTE_MS } from "../../../facts/time";
import { isoDate, isoTime } from "./zones";

/** When a message was sent. `clock` is what the sender's clocks showed, counted as though it were UTC. */
export interface Sent {
  clock: number;
  offset: number;
}

/** A length of time, and when it ends if it starts with the message. */
export interface Span {
  start: number;
  at: string;
  isUnderADay: boolean;
}

const NUMBERS: Record<string, number> = Object.fromEntries(
  Object.entries({
    1: "a an one um uma un una une einer einem",
    2: "two dois duas dos deux zwei",
    3: "three tres três trois drei",
    4: "four quatro cuatro quatre vier",
    5: "five cinco cinq fünf",
    6: "six seis sechs",
    7: "seven sete siete sept sieben",
    8: "eight oito ocho huit acht",
    10: "ten dez diez dix zehn",
    14: "fourteen",
    15: "fifteen quinze quince",
    24: "twenty-four",
    30: "thirty",
    48: "forty-eight",
    72: "seventy-two",
  }).flatMap(([number, names]) => names.split(" ").map((name) => [name, Number(number)])),
);
const UNITS: [RegExp, number][] = [
  [/^min/, MINUTE_MS],
  [/^(?:h|stunde)/, 60 * MINUTE_MS],
  [/^(?:week|sema|woche)/, 7 * DAY_MS],
];
const SPAN = new RegExp(
  String.raw`(?<![\p{L}\d:.,/–-])(\d{1,3}|${Object.keys(NUMBERS).join("|")})(?: \(\d+\))?[ -]?(?:(?:business|working|calendar|full) )?` +
    String.raw`(min(?:ute[sn]?|utos?|s)?|hours?|hrs?|horas?|heures?|stunden?|days?|d[ií]as?|jours?|(?:werk|arbeits|kalender)?tag(?:en?)?|weeks?|semanas?|semaines?|wochen?)(?!\p{L})` +
    "(?: (?:[úu]teis|h[áa]biles|laborables|ouvr[ée]s|ouvrables))?",
  "giu",
);
const WORKING = /business|working|uteis|habiles|laborables|ouvr|werk|arbeits/;

export function spansIn(text: string, sent: Sent): Span[] {
  return [...text.matchAll(SPAN)].map(({ 0: whole, 1: number = "", 2: unit = "", index: start }) => {
    const count = NUMBERS[number.toLowerCase()] ?? Number(number);
    const size = UNITS.find(([name]) => name.test(fold(unit)))?.[1] ?? DAY_MS;
    const end =
      size === DAY_MS && WORKING.test(fold(whole)) ? afterWorkingDays(sent.clock, count) : sent.clock + count * size;
    return { start, at: size < DAY_MS ? isoTime(end, sent.offset) : isoDate(end), isUnderADay: count * size < DAY_MS };
  });
}

export function withoutSpans(text: string): string {
  // "Às 14 horas" and "à 14 heures" are times of day.
  return text.replace(SPAN, (span) => (/horas|heures/.test(span) ? span : " ".repeat(span.length)));
}

/** Holidays differ by place and are not known, so the day that this gives is never too late. */
function afterWorkingDays(clock: number, count: number): number {
  let day = clock;
  for (let left = count; left > 0; ) {
    day += DAY_MS;
    if (new Date(day).getUTCDay() % 6 !== 0) left--;
  }
  return day;
}
