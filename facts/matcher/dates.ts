import { lazy, only } from "../collections";
import type { CalendarDate, Question } from "../question";
import { wordsOf } from "../text";
import { VOCABULARIES } from "../vocabulary";
import { Lexicon } from "../vocabulary/lexicon";

const SHOWN_FORMAT = /\b(?:dd|mm|yyyy|yy|aaaa)(?:[/.-](?:dd|mm|yyyy|yy|aaaa)){1,2}\b|\b(?:yyyy|aaaa)\b/i;

export function monthName(month: number, locale = "en", length: "long" | "short" = "long"): string {
  return new Date(Date.UTC(2000, month - 1)).toLocaleString(locale, { month: length, timeZone: "UTC" });
}

const months = lazy(() => {
  const lexicon = new Lexicon<number>();
  for (let month = 1; month <= 12; month++) {
    for (const { locale } of VOCABULARIES) {
      for (const length of ["long", "short"] as const) lexicon.add(monthName(month, locale, length), month);
    }
  }
  return lexicon;
});

/** Picks a month, a year, or a month with its year. */
export function pickDate(
  { year, month }: CalendarDate,
  part: "month" | "year" | undefined,
  options: string[],
): string | undefined {
  const says = (option: string): boolean => {
    const spans = months().scan(option);
    const isMonth = ({ keys, words }: (typeof spans)[number]): boolean =>
      month !== undefined && (keys[0] ?? Number(words[0]?.text)) === month;
    const isYear = ({ words }: (typeof spans)[number]): boolean => words[0]?.text === String(year);
    if (part) return spans.length > 0 && spans.every(part === "month" ? isMonth : isYear);
    return spans.some(isYear) && spans.every((span) => isYear(span) || isMonth(span));
  };
  return only(options.filter((option) => wordsOf(option).length <= 2 && says(option)));
}

function twoDigits(value: number | undefined): string | undefined {
  return value?.toString().padStart(2, "0");
}

/** In the format that the field shows, or else in ones that cannot be misread. */
export function spellDate(date: CalendarDate, part: "month" | "year" | undefined, question: Question): string[] {
  const { year } = date;
  const [month, day] = [twoDigits(date.month), twoDigits(date.day)];
  if (part === "year") return [String(year)];
  if (part === "month") return month && date.month ? [month, String(date.month), monthName(date.month)] : [];

  const format = SHOWN_FORMAT.exec([question.placeholder, question.hint, question.label].join(" "))?.[0].toLowerCase();
  if (format) {
    const pieces: Record<string, string | undefined> = {
      dd: day,
      mm: month,
      yyyy: String(year),
      aaaa: String(year),
      yy: String(year).slice(2),
    };
    const isComplete = format.split(/\W/).every((piece) => pieces[piece]);
    return isComplete ? [format.replace(/\w+/g, (piece) => pieces[piece] ?? "")] : [];
  }
  const iso = [year, month, day].filter(Boolean).join("-");
  return date.month ? [iso, `${date.day ?? ""} ${monthName(date.month)} ${year}`.trim()] : [iso];
}
