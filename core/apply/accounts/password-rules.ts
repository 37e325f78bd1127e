export type CharacterClass = "upper" | "lower" | "digit" | "symbol";

/** What a page says of its passwords. */
export interface StatedRules {
  shortest: number;
  longest: number;
  counts: Record<CharacterClass, number>;
  /** The symbols that may be used; empty when none may. */
  symbols: string;
}

/** Those that sites accept most widely. */
const USUAL_SYMBOLS = "!@#$%*";
const SPARE_SYMBOLS = "-_.?+=";
/** A smaller number beside "characters" counts something else, such as repeats. */
const SHORTEST_LENGTH = 5;

const NUMBER_WORDS = [
  "one|um|uma|uno|una",
  "two|dois|duas",
  "three|tres",
  "four|quatro",
  "five|cinco",
  "six|seis",
  "seven|sete",
  "eight|oito",
  "nine|nove",
  "ten|dez",
  "eleven|onze",
  "twelve|doze",
];
const CLASS_WORDS: Record<CharacterClass, string> = {
  upper: "upper|capital|maiuscul|mayuscul",
  lower: "lower|minuscul",
  digit: "number|numer|digit|algarismo",
  symbol: "special|symbol|especia|simbolo|punctuation|non-alpha",
};
const UNIT = "(?:characters?|chars?|caracteres?)";
const SYMBOL_WORD = `(?:${CLASS_WORDS.symbol})`;

const LENGTH = new RegExp(
  `(?:(\\d+) ?(?:-|–|to|and|a|e|y|ate) ?)?(\\d+)\\+? ?(?:or \\w+ |ou \\w+ |alphanumeric )?${UNIT}\\b(?! especia| numeric| consecuti| in a row)`,
  "g",
);
const BOUND =
  /\b(min|max|at most|up to|exceed|no more than|no longer than)[a-z]*\.?(?: length| de caracteres)?(?: of| de| is)?:? (\d+)/g;
const LABELLED_RANGE = /(?:length|tamanho)[a-z :]{0,20}(\d+) ?(?:-|–|to|and|a|e) ?(\d+)/g;
const AT_MOST_BEFORE =
  /(?:\bmax\w*\.?|at most|up to|\bate|exceed\w*|ultrapassar|(?:no|not|cannot|nao)\b[a-z ]*(?:more than|longer than|mais de))(?: length)?(?: of| de| is)?:? $/;
const BELOW_BEFORE = /(?:less than|fewer than|shorter than|under|menos de) $/;
const DENIAL = /\b(?:no(?! min| max)|not|cannot|never|without|except|avoid|nao|sem|exceto)\b|n't|proibid|forbidden/;
const NO_SYMBOLS = new RegExp(
  [
    `(?:\\bno|without|\\bsem|(?:not|n't|nao(?: pode| deve)?) (?:contain|include|use|have|conter|incluir|usar|ter))(?: any)?(?: spaces,?(?: or| and)?| espacos,?(?: ou| nem| e)?)?(?: caracteres?)? ${SYMBOL_WORD}`,
    `${SYMBOL_WORD}\\w*(?: characters)? (?:are not|aren't|not|nao sao) (?:allowed|permit|accept|aceit)`,
    "(?:only|apenas|somente)(?: contain| use)? (?:letters (?:and|or) (?:numbers|digits)|letras e numeros|alphanumeric)(?!,| and| e )",
    "(?:letters and (?:numbers|digits)|alphanumeric(?: characters)?) only",
  ].join("|"),
);
const ASKS_FOR_SYMBOL = new RegExp(`\\b(?:a|\\d) (?:caracteres? |caracter )?${SYMBOL_WORD}`);
/** Their full stops end no sentence. */
const ABBREVIATION = /\b(?:e\.g|i\.e|ex)\.[,:]?/g;
const SYMBOL_LIST = /[!-/:-@[-`{-~](?:(?: | or | and | ou | e )?[!-/:-@[-`{-~])+/g;

export function readRules(pageText: string): StatedRules {
  const text = normalised(pageText);
  const symbols = symbolsIn(text);
  return {
    ...lengthsIn(text),
    symbols,
    counts: {
      upper: countOf("upper", text),
      lower: countOf("lower", text),
      digit: countOf("digit", text),
      symbol: symbols ? countOf("symbol", text) : 0,
    },
  };
}

function normalised(text: string): string {
  const plain = text
    .normalize("NFD")
    .replaceAll(/\p{M}/gu, "")
    .replaceAll("’", "'")
    .toLowerCase()
    .replaceAll(ABBREVIATION, "");
  return NUMBER_WORDS.reduce(
    (sofar, words, index) => sofar.replaceAll(new RegExp(`\\b(?:${words})\\b`, "g"), String(index + 1)),
    plain.replaceAll(/[^\S\n]+/g, " "),
  ).replaceAll(/(\d+) \(\w+\)/g, "$1");
}

function lengthsIn(text: string): { shortest: number; longest: number } {
  const least: number[] = [];
  const most: number[] = [];
  for (const { 0: phrase, 1: from, 2: number, index } of text.matchAll(LENGTH)) {
    const before = text.slice(Math.max(0, index - 40), index);
    const after = text.slice(index + phrase.length);
    const denied = DENIAL.test(before.split(/[.,;\n]| and | e /).at(-1) ?? "");
    if (from) least.push(Number(from));
    if (from || AT_MOST_BEFORE.test(before) || /exactly $|exatamente $/.test(before)) most.push(Number(number));
    else if (/or (?:less|fewer)|ou menos/.test(phrase)) most.push(Number(number));
    else if (/^ (?:or less|or fewer|ou menos|(?:max\w*|no maximo) ?(?:[.,;)\n]|$))/.test(after))
      most.push(Number(number));
    else if (BELOW_BEFORE.test(before) && !denied) most.push(Number(number) - 1);
    else least.push(Number(number));
  }
  for (const [, from, to] of text.matchAll(LABELLED_RANGE)) {
    least.push(Number(from));
    most.push(Number(to));
  }
  for (const [, bound, number] of text.matchAll(BOUND)) (bound === "min" ? least : most).push(Number(number));
  return {
    shortest: Math.max(0, ...least),
    longest: Math.min(...most.filter((length) => length >= SHORTEST_LENGTH)),
  };
}

/** One of each class is used even where the page asks for none. */
function countOf(kind: CharacterClass, text: string): number {
  const counted = new RegExp(
    `(?<![\\d-])([1-6]) (?:or more |ou mais |letras? |caracteres? )?(?:${CLASS_WORDS[kind]})`,
    "g",
  );
  return Math.max(1, ...[...text.matchAll(counted)].map(([, count]) => Number(count)));
}

function symbolsIn(text: string): string {
  let allowed = "";
  let banned = "";
  for (const { 0: written, index } of text.matchAll(SYMBOL_LIST)) {
    // Brackets, commas, quotes and full stops may be the sentence's own.
    const listed = written.replaceAll(/[a-z ()[\]{},.:;"'`]/g, "");
    const clause =
      text
        .slice(0, index)
        .split(/[.;] |\n|, (?:and|e) /)
        .at(-1) ?? "";
    const isLoneMark = new Set(listed).size < 2 && !new RegExp(`${SYMBOL_WORD}[^,]*$`).test(clause);
    if (isLoneMark) continue;
    const deniedAfter = /^ ?(?:are not|is not|not allowed|nao sao)/.test(text.slice(index + written.length));
    const isException = /(?:other than|except|exceto|alem de):? ?$/.test(clause) && NO_SYMBOLS.test(clause);
    if ((DENIAL.test(clause) || deniedAfter) && !isException) banned += listed;
    else allowed += listed;
  }
  if (!allowed && NO_SYMBOLS.test(text) && !(banned && ASKS_FOR_SYMBOL.test(text))) return "";
  const unbanned = (symbols: string): string => [...new Set(symbols)].filter((each) => !banned.includes(each)).join("");
  return unbanned(allowed) || unbanned(USUAL_SYMBOLS) || unbanned(SPARE_SYMBOLS);
}
