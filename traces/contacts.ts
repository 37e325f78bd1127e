export interface Contact {
  kind: "email" | "phone" | "address" | "postal code";
  value: string;
}

const WORD_START = String.raw`(?<![\p{L}\p{N}])`;
const WORD_END = String.raw`(?![\p{L}\p{N}])`;
const GAP = String.raw`(?:%2[0-9a-f]|[^\p{L}\p{N}]){0,6}`;
/** A number is known by its last digits, since country and area codes come and go. */
const SUBSCRIBER_DIGITS = 7;
const EXTENSION = /(?<=\d)[\s,]*(?:x|ext\w*|ramal|#)\.?\s*\d+\s*$/i;
const FLAT = /(?:\b(?:apt|apto|apartment|unit|suite|flat)\b\.?|#)\s*\w{1,4}\b/gi;

const LINK = /\b(?:https?:\/\/|www\.)[^\s"<>]+/gi;
const SIGN_IN_PATH =
  /(?<=[^/]\/(?:verif|confirm|activat|magic|reset|token|auth\b|invit|log-?in|sign-?in)[\w-]{0,20}\/).+/i;
const OPAQUE_SEGMENT = /(?<=[^/]\/)(?=[^/]*(?:\d[a-z]|[a-z]\d))[^/]{16,}/gi;
const LOOSE_TOKEN = /(?<=[?&#][\w-]{0,20}(?:token|code|key|otp|signature)=)[^\s"<>]+/gi;

const ANY_EMAIL =
  /[^\s@<>,;:"()[\]]{1,64}(?:@|%40|＠| ?[[(]at[\])] ?)[\p{L}\p{N}-]{1,63}(?:(?:\.| ?[[(]dot[\])] ?)[\p{L}\p{N}-]{1,63})+/giu;
const DIGIT_RUN = /[+(]{0,2}\d(?:[\p{Zs}\p{Pd}()./]{0,3}\d){6,}/gu;
const PHONE_LABEL = /(?:phone|\btel|telefone?|teléfono|mobile?|\bcell|celular|whatsapp|\bfax|\bcall)\D{0,12}$/i;
const DATE = /^\(?(?:(?:\d\d?[./-]){1,2}(?:19|20)\d\d|(?:19|20)\d\d(?:[./-]\d\d){2})(?!\d)/;
/** Shapes, not a numbering plan: most pay ranges and spans of years are a valid number in some country. */
const PHONE_SHAPES = [
  /^\(?\+[1-9](?!\d{0,2}(?:\D000)+$)/,
  /^(?:\d\D?)?\(\d{2,4}\)\D?\d(?:\D?\d){5}/,
  /^\(?0\d(?:\D{0,3}\d){7}/,
  /(?<!\d)\d{3}\D\d{3}\D\d{4}(?!\d)/,
  /^\d\d \d{4,5}-\d{4}(?!\d)/,
  /(?<![\d.])\d{10,13}(?!\d)/,
];

/** Matches the detail however a page has spaced, cased or punctuated it. */
export function patternOf({ kind, value }: Contact): RegExp | undefined {
  const source = SOURCES[kind](value.trim());
  return source === "" ? undefined : new RegExp(source, "giu");
}

const SOURCES: Record<Contact["kind"], (value: string) => string> = {
  email: (email) => [...email].map(RegExp.escape).join(String.raw`[\s\p{Cf}]{0,2}`),
  phone: phoneSource,
  address: addressSource,
  "postal code": (code) => {
    const characters = code.replace(/(?<=^\d{5})-\d{4}$/, "").match(/[\p{L}\p{N}]/gu) ?? [];
    const body = characters.join(String.raw`[\s\p{Pd}.]?`);
    return characters.length < 3 ? "" : String.raw`(?<!\p{N})${body}(?:-\d{4})?(?!\p{N})`;
  },
};

function phoneSource(phone: string): string {
  const digits = phone.replace(EXTENSION, "").match(/\d/g) ?? [];
  if (digits.length < 5) return "";
  return String.raw`[+(]{0,2}(?:\d${GAP}){0,9}${digits.slice(-SUBSCRIBER_DIGITS).join(GAP)}`;
}

/** Sites shorten "Street" and "Rua" and drop the flat, so each line also counts without its outer words. */
function addressSource(address: string): string {
  const wordsOf = (text: string): string[] => text.normalize().match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
  const lines = address.replace(FLAT, ",").split(/[,\n]/).map(wordsOf);
  const street = lines.find((words) => words.length > 1) ?? [];
  const shortened = street.length > 2 ? [street.slice(0, -1), street.slice(1)] : [];
  return [wordsOf(address), street, ...shortened]
    .filter((words) => words.length > 0)
    .map((words) => WORD_START + words.map(wordSource).join(GAP) + WORD_END)
    .join("|");
}

function wordSource(word: string): string {
  const stem = word.replace(/(?<=str)a(?:ß|ss)e$/i, "");
  const letters = [...stem].map((letter) => {
    const [unaccented = letter] = letter.normalize("NFD");
    return unaccented === letter ? letter : String.raw`(?:${letter}|${unaccented}\p{M}*)`;
  });
  return letters.join("") + (stem === word ? "" : "(?:aße|asse)?");
}

/** Keeps where a link leads, and drops every part that could sign someone in. */
export function withoutLinkSecrets(text: string): string {
  const strip = (link: string): string =>
    link
      .replace(/(?<=\/\/)[^/]*@/, "")
      .replace(/[?#;].+/, "?[hidden]")
      .replace(SIGN_IN_PATH, "[hidden]")
      .replace(OPAQUE_SEGMENT, "[hidden]");
  return text.replace(LINK, strip).replace(LOOSE_TOKEN, "[hidden]");
}

/** Hides whatever looks like anyone's e-mail address or phone number. */
export function withoutAnyContacts(text: string): string {
  return text.replace(ANY_EMAIL, "[email]").replace(DIGIT_RUN, (run: string, at: number, whole: string) => {
    if (DATE.test(run)) return run;
    const labelled = PHONE_LABEL.test(whole.slice(Math.max(0, at - 24), at));
    return labelled || PHONE_SHAPES.some((shape) => shape.test(run)) ? "[phone]" : run;
  });
}
