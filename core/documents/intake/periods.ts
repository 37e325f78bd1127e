import { fold } from "../../../facts/text";

export interface Period {
  startDate?: string;
  /** Missing only when the text says that it goes on. */
  endDate?: string;
}

const MONTH_NAMES = ["en", "pt", "es", "fr", "de"].flatMap((locale) => {
  const format = new Intl.DateTimeFormat(locale, { month: "long", timeZone: "UTC" });
  return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2000, month)).toLowerCase());
});
const MONTH = [...new Set(MONTH_NAMES.flatMap((name) => [name, name.slice(0, 4), name.slice(0, 3)]))].join("|");
const SEASON = "spring|summer|fall|autumn|winter|verão|inverno";
const YEAR = String.raw`(?:19|20)\d\d`;
const DATE = [
  String.raw`(?:${MONTH}|${SEASON})\.?(?: de |,? ?|[/-])(?:${YEAR}|['’]\d\d)`,
  String.raw`(?:\d\d?[/.-]){1,2}${YEAR}`,
  String.raw`${YEAR}[/.-](?:0[1-9]|1[0-2])(?:-[0-3]\d)?(?![\d/])`,
  YEAR,
].join("|");
const ONGOING =
  `present|presente|current|currently|now|today|date|ongoing|atual|atualmente|actual|actualidad|hoje|heute|
  (?:o )?momento|em andamento|cursando`.replace(/\n */, "");
const UNTIL = String.raw`\s*(?:\p{Pd}+|→|\s(?:to|until|a|até|hasta|bis)\s)\s*`;
const PERIOD = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?<since>since|desde|seit) |(?:expected|graduated|class of|from|de):? )?` +
    String.raw`(?:(?<month>${MONTH})\.?${UNTIL})?(?<start>${DATE})` +
    String.raw`(?:${UNTIL}(?:(?:expected )?(?<end>${DATE}|\d\d)|(?<open>${ONGOING}|(?=\t|$))))?(?![\p{L}\d])`,
  "iu",
);

/** The first span of time in a line, and the line with a tab in its place. A lone date both begins and ends it. */
export function findPeriod(line: string): (Period & { rest: string }) | undefined {
  const match = PERIOD.exec(line);
  if (!match?.groups?.start) return undefined;
  const { since, month, start, end, open } = match.groups;
  const rest = line.replace(PERIOD, "\t").replace(/\(\s*\)/, "\t");
  const date = isoDate(start);
  if (since || open !== undefined) return { startDate: date, rest };
  if (month) return { startDate: isoDate(`${month} ${date.slice(0, 4)}`), endDate: date, rest };
  if (!end) return { startDate: date, endDate: date, rest };
  return { startDate: date, endDate: end.length === 2 ? fullYear(end) : isoDate(end), rest };
}

/** Where day and month could be either way round, only the year is kept. */
function isoDate(text: string): string {
  const year = new RegExp(YEAR).exec(text)?.[0] ?? fullYear(text.slice(-2));
  const word = fold(/^\p{L}+/u.exec(text)?.[0] ?? "");
  const numbers = (text.replace(year, "").match(/\d+/g) ?? []).map(Number);
  const candidates = text.startsWith(year) ? numbers.slice(0, 1) : numbers.filter((number) => number <= 12);
  const named = (MONTH_NAMES.findIndex((name) => fold(name).startsWith(word)) % 12) + 1;
  const [month, other] = new Set(word ? [named] : candidates);
  return month && other === undefined ? `${year}-${String(month).padStart(2, "0")}` : year;
}

function fullYear(twoDigits: string): string {
  return `${Number(twoDigits) < 60 ? 20 : 19}${twoDigits}`;
}
