import { countryNames } from "../places/countries";
import type { Question } from "../question";
import { Clause } from "../reader/clause";
import { numberIn } from "../text";
import type { Money, Value } from "../value";
import { questionLexicon, terms } from "../vocabulary";
import type { Concept } from "../vocabulary/concepts";
import { phoneNumbers } from "../vocabulary/libraries";
import { spellDate } from "./dates";
import { spellPlace } from "./places";
import { daysIn } from "./ranges";

/** Such as "(555) 555-5555" or "+55 11 91234-5678". */
const SHOWN_PHONE = /\+?\(?[\d#x_]{1,5}\)?(?:[ .-]?\(?[\d#x_]\)?){6,}/i;

function mentions(text: string, test: (clause: Clause) => boolean): boolean {
  return test(new Clause(text, questionLexicon()));
}

function shows(question: Question, concept: Concept): boolean {
  return mentions([question.label, question.hint, question.placeholder].join(" \n "), (clause) => clause.has(concept));
}

function spellPhone(number: string, question: Question): string[] {
  const phone = phoneNumbers().parsePhoneNumberFromString(number);
  if (!phone) return [number];
  const national = [phone.formatNational(), phone.formatNational().replace(/\D/g, ""), phone.nationalNumber];
  const example = SHOWN_PHONE.exec([question.placeholder, question.hint].join(" | "))?.[0];
  const asksForCode = (clause: Clause): boolean =>
    clause.has("dialCode") || (clause.has("country") && clause.has("phone"));
  if (question.neighbours?.some((label) => label !== question.label && mentions(label, asksForCode))) {
    // After a country code, the trunk prefix of "020 7946 0000" would be a wrong digit.
    const significant = phone.formatInternational().replace(/^\+\d+ /, "");
    return national[1] === phone.nationalNumber ? [...national, number] : [significant, phone.nationalNumber, number];
  }
  // A national example says nothing for a number from elsewhere, which without its code would reach a stranger.
  const digits = (text: string): number => text.replace(/[^\d#x_]/gi, "").length;
  const showsNational = example && !example.startsWith("+") && digits(example) === digits(phone.formatNational());
  if (showsNational && !shows(question, "dialCode")) return [...national, phone.formatInternational(), number];
  const isTooShort = (question.maxLength ?? Infinity) < number.length;
  const isNationalEnough = isTooShort || phone.formatInternational().length <= (question.maxLength ?? Infinity);
  return isNationalEnough ? [phone.formatInternational(), ...national, number] : [number, ...national];
}

function spellMoney({ amount, upTo, currency, per, understood }: Money, question: Question): string[] {
  const bare = understood ? [String(amount)] : [];
  if (question.kind === "number" || (shows(question, "digitsOnly") && !shows(question, "currency"))) return bare;
  const inFull = `${[amount, upTo].flatMap((each) => each?.toLocaleString("en") ?? []).join("-")} ${currency}`;
  return [`${inFull} per ${per}`, ...(understood ? [inFull] : []), ...bare];
}

/** A number field takes a notice period only in the unit that it names. */
function spellDuration(text: string, question: Question): string[] {
  const [unit, ...others] = terms("unit").keysIn(`${question.label} ${question.hint ?? ""}`);
  const days = daysIn(text);
  const count =
    days !== undefined && unit && others.length === 0 ? days / (daysIn(`1 ${unit}`) ?? Number.NaN) : undefined;
  return Number.isInteger(count) ? [text, String(count)] : [text];
}

function reply(yes: boolean | undefined): string[] {
  return yes === undefined ? [] : [yes ? "Yes" : "No"];
}

function spellingsOf(value: Value, question: Question): string[] {
  switch (value.type) {
    case "yesNo":
    case "consent":
    case "presence":
    case "workRights":
      return reply(value.yes);
    case "identity":
      return typeof value.answer === "string" ? [value.answer] : reply(value.answer);
    case "decline":
      return ["I prefer not to say"];
    case "phone":
      return spellPhone(value.number, question);
    case "dialCode":
      return [value.code, value.code.slice(1)];
    case "place":
      return spellPlace(value);
    case "countries":
      return [value.codes.map((code) => countryNames(code)[0]).join(", ")];
    case "date":
      return spellDate(value.date, value.part, question);
    case "start":
      return spellDate(value.date, undefined, question);
    case "duration":
      return spellDuration(value.text, question);
    case "years":
      return [String(value.years)];
    case "percent":
      return [`${value.percent}%`, String(value.percent)];
    case "money":
      return spellMoney(value.money, question);
    case "list":
      return [value.items.join(", ")];
    case "file":
      return [];
    default:
      return question.kind === "textarea" ? [value.text] : [value.text.replace(/\s*\n\s*/g, " ")];
  }
}

function matchesPattern(text: string, pattern: string | undefined): boolean {
  try {
    return !pattern || new RegExp(`^(?:${pattern})$`, "v").test(text);
  } catch {
    // Browsers ignore a pattern that does not compile.
    return true;
  }
}

/** The ways to write a value that the field will take whole, best first. */
export function spell(value: Value, question: Question): string[] {
  const fits = (text: string): boolean =>
    text !== "" &&
    text.length <= (question.maxLength ?? Infinity) &&
    (question.kind !== "number" || numberIn(text) !== undefined) &&
    matchesPattern(text, question.pattern);
  return [...new Set(spellingsOf(value, question))].filter(fits);
}
