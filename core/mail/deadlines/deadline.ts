import { unique } from "../../../facts/collections";
import type { Mail } from "../../ports/mail";
import type { MailKind } from "../sorting/kinds";
import { spelt } from "../sorting/phrases";
import { sentencesOf } from "../sorting/sentences";
import { invitationStart } from "./invitation";
import { momentsIn, withoutEndOfDay } from "./moments";
import { type Sent, spansIn } from "./spans";
import { DATE_LANGUAGES, type DateLanguage } from "./wording";
import { MINUTE_MS, minutesIn } from "./zones";

export interface Due {
  /** An ISO date, or an ISO time with its offset. */
  at: string;
  quote: string;
}

interface Found extends Due {
  as: "last day" | "span" | "appointment";
}

const ASKS_NOTHING: MailKind[] = ["received", "rejection", "other"];
const LABEL = /(?:\b(?:date|time|when|deadline|due|by)|prazo|data|datum|fecha) ?:$/i;
const DETAIL = /^[-*• ]*(?:(?:start )?time|time ?zone|hor[aá]rio|hora|uhrzeit|heure) ?:/i;

/** The deadline or appointment that a message states. Of several, it is the one that comes first. */
export function deadlineIn(mail: Mail, kind: MailKind): Due | undefined {
  if (ASKS_NOTHING.includes(kind)) return undefined;
  const offset = minutesIn(mail.sentAt ?? "");
  const invitation = mail.calendar && invitationStart(mail.calendar, offset);
  if (invitation) return invitation;

  const clock = Date.parse(mail.sentAt ?? "") + offset * MINUTE_MS;
  const read = (text: string): Found[] =>
    Number.isNaN(clock)
      ? undated(text)
      : DATE_LANGUAGES.flatMap((language) => foundIn(text, language, { clock, offset }));
  const inBody = passagesOf(mail).flatMap(read);
  const found = inBody.length > 0 || /^re ?:/i.test(mail.subject) ? inBody : read(mail.subject);

  const all = (as: Found["as"]): Found[] => found.filter((each) => each.as === as);
  const lastDays = all("last day").length > 0 ? all("last day") : all("span");
  const isOneDay = unique(all("appointment").map(({ at }) => at.slice(0, 10))).length === 1;
  const isMeeting = kind === "interview" || kind === "assessment";
  const [first] = [...lastDays, ...(isMeeting && isOneDay ? all("appointment") : [])].sort(byDayThenExactness);
  return first && { at: first.at, quote: first.quote };
}

/** With no date of its own, a message can state only what reads the same whenever it was sent. */
function undated(text: string): Found[] {
  const [early = [], late = []] = [Date.UTC(2000, 0), Date.UTC(2001, 5, 5)].map((clock) =>
    DATE_LANGUAGES.flatMap((language) => foundIn(text, language, { clock, offset: 0 })),
  );
  return early.filter(({ at }) => late.some((other) => other.at === at));
}

/** Sentences, with the lines of a "Date: … Time: …" block joined. */
function passagesOf(mail: Mail): string[] {
  const passages: string[] = [];
  for (const { text } of sentencesOf(mail)) {
    const goesOn = passages.length > 0 && (DETAIL.test(text) || LABEL.test(passages.at(-1) ?? ""));
    passages.push(goesOn ? `${passages.pop()} ${text}` : text);
  }
  return passages;
}

function foundIn(quote: string, language: DateLanguage, sent: Sent): Found[] {
  const words = spelt(quote);
  const isExpiry = language.expiry.isIn(words);
  const leadTo = (start: number): string => spelt(withoutEndOfDay(quote.slice(0, start)));
  const isForReader = (lead: string): boolean => {
    const ours = Math.max(language.ask.lastEnd(lead), language.expiry.lastEnd(lead));
    const theirs = language.notOurs.lastEnd(lead);
    if (ours >= 0 || theirs >= 0) return ours > theirs;
    return (isExpiry || language.ask.isIn(words)) && !language.notOurs.isIn(words);
  };

  const found: Found[] = [];
  for (const { start, at, isUnderADay } of language.otherStart.isIn(words) ? [] : spansIn(quote, sent)) {
    const lead = leadTo(start);
    if (language.within.isIn(lead) && isForReader(lead) && (isExpiry || !isUnderADay))
      found.push({ as: "span", at, quote });
  }
  for (const { start, at } of momentsIn(quote, language.readers, sent)) {
    const lead = leadTo(start);
    if (!at) continue;
    // Chrono takes the last word of "expires on" or "by the" into its match, or leaves it.
    if (language.until.isIn(lead)) {
      if (isForReader(lead)) found.push({ as: "last day", at, quote });
    } else if (isAppointment(lead, words, language) && !quote.endsWith("?")) {
      found.push({ as: "appointment", at, quote });
    }
  }
  return found;
}

function isAppointment(lead: string, words: string, { appointment, slots }: DateLanguage): boolean {
  return (appointment.isIn(lead) || appointment.isIn(`${lead}on `)) && !slots.isIn(words);
}

function byDayThenExactness(a: Due, b: Due): number {
  return a.at.slice(0, 10).localeCompare(b.at.slice(0, 10)) || b.at.length - a.at.length;
}
