import { pickDate } from "../../../facts/matcher/dates";
import type { Answer, CalendarDate, DatePart } from "../../../facts/question";
import { fold } from "../../../facts/text";
import type { Field } from "../../ports/snapshot";

/** An answer, with a file known by the name that the page will show. */
export type Meant =
  | Exclude<Answer, { kind: "file" | "options" }>
  /** `among` holds the rows of the list that they were picked from. */
  | (Extract<Answer, { kind: "options" }> & { among?: string[] })
  | { kind: "file"; path: string; name: string; isInDraft: boolean };

const ALL_DATE_PARTS: DatePart[] = ["year", "month", "day"];

const spaced = (text: string): string => text.normalize().replace(/\s+/g, " ").trim();

/** What is left of a number once an input mask's own marks are taken out. A decimal point stays. */
function unmasked(text: string): string {
  if (/^[\d\s()+./_-]{9,}$/.test(text)) return text.replace(/\D/g, "");
  return text.replace(/[.,]00$|[.,](?=\d{3}(?!\d))|[\s()$€£_-]/g, "");
}

/** A field may change the case of what is typed, or dress a number in its own punctuation, and mean the same. */
export function readsAs(found: string, typed: string): boolean {
  const [left, right] = [spaced(found).toLowerCase(), spaced(typed).toLowerCase()];
  return left === right || (/\d/.test(right) && !right.includes("@") && unmasked(left) === unmasked(right));
}

function isoOf(date: CalendarDate, parts: DatePart[] = ALL_DATE_PARTS): string {
  return ALL_DATE_PARTS.filter((part) => parts.includes(part))
    .map((part) => String(date[part]).padStart(2, "0"))
    .join("-");
}

/** A closed list may show only part of the row that was picked, such as its dial code or its first line. */
function showsOption(field: Field, shown: string, option: string, among: string[] = []): boolean {
  if (shown === option) return true;
  // "Guinea" is part of "Equatorial Guinea", and another answer.
  if (among.includes(shown)) return false;
  const [short, whole] = [fold(shown), fold(option)];
  const isPart = ` ${whole} `.includes(` ${short} `) && short !== "";
  return field.options.length === 0 && isPart && !/^(no|not|yes)$/.test(short);
}

/** A closed list may show its choices as one line, with commas between them. */
export function itemsIn({ widget, value }: Field, options: string[]): string[] {
  const [line = ""] = value;
  const isOneLine = widget === "custom-select" && value.length === 1 && !options.includes(line);
  if (!isOneLine) return value;
  const whole = options.filter((option) => option.includes(", ") && `, ${line}, `.includes(`, ${option}, `));
  const rest = whole.reduce((left, option) => left.replace(option, ""), line);
  return [...whole, ...rest.split(", ").filter(Boolean)];
}

/** A calendar writes the day that was pressed in a format of its own. */
function showsDate(text: string, { year, month, day }: CalendarDate): boolean {
  const numbers = (text.match(/\d+/g) ?? []).map(Number).sort();
  const isNamed = month !== undefined && pickDate({ year, month }, "month", text.match(/\p{L}+/gu) ?? []);
  const rest = isNamed ? [day] : [day, month];
  return [year, year % 100].some((shown) => Bun.deepEquals(numbers, [shown, ...rest].sort()));
}

/** `typed` says that Earnest wrote the text. What a site filled in must be right to the letter. */
export function holds(field: Field, meant: Meant, typed: boolean): boolean {
  const { value } = field;
  const [text = ""] = value;
  switch (meant.kind) {
    case "text":
      if (!typed) return spaced(text) === spaced(meant.spellings[0]);
      return meant.spellings.some((spelling) => readsAs(text, spelling));
    case "options": {
      const rows =
        meant.options.length === 1 && field.kind !== "multi" ? [value.join(" ")] : itemsIn(field, meant.options);
      const isShown = (option: string): boolean => rows.some((row) => showsOption(field, row, option, meant.among));
      return rows.length === meant.options.length && meant.options.every(isShown);
    }
    case "tick":
      return value.length > 0 === meant.on;
    case "date":
      if (field.widget === "calendar" || field.widget === "text") return showsDate(text, meant.date);
      return text === isoOf(meant.date, field.dateParts);
    case "file":
      // A name with spaces is read from the page by its last word.
      return value.some((name) => meant.name.endsWith(name) || name.endsWith(meant.name));
  }
}

export function inWords(meant: Meant): string {
  switch (meant.kind) {
    case "text":
      return meant.spellings[0];
    case "options":
      return meant.options.join(", ");
    case "tick":
      return meant.on ? "Yes" : "No";
    case "date":
      return isoOf(
        meant.date,
        ALL_DATE_PARTS.filter((part) => meant.date[part]),
      );
    case "file":
      return meant.name;
  }
}
