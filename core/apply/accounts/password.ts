import { randomInt } from "node:crypto";
import { type CharacterClass, readRules, type StatedRules } from "./password-rules";

export interface PasswordRules {
  /** The page's own words about the password. */
  text: string;
  maxLength?: number;
  /** The field's `pattern` attribute. */
  pattern?: string;
}

const USUAL_LENGTH = 20;
/** A larger number on the page is about another field. */
const LONGEST = 64;
const SHORTEST = 4;
const TRIES_FOR_A_SHAPE = 20;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const DIGITS = "0123456789";
const RUNS = [LETTERS, DIGITS, "qwertyuiop", "asdfghjkl", "zxcvbnm"];
const EVERY_SYMBOL = "!@#$%*-_.?+=&^~";

/** Where the rules contradict each other it gives its best try, and the site's refusal then names the rule. */
export function generatePassword({ text, maxLength, pattern }: PasswordRules): string {
  const stated = readRules(text);
  const longest = Math.min(stated.longest, maxLength && maxLength > 0 ? maxLength : LONGEST, LONGEST);
  const shortest = stated.shortest > LONGEST ? 0 : stated.shortest;
  const length = Math.min(Math.max(USUAL_LENGTH, shortest), longest);
  const wanted = compile(pattern);
  if (!wanted) return draw(length, stated);

  const lengths = Array.from({ length: longest + 1 }, (_, each) => each)
    .filter((each) => each >= Math.max(shortest, SHORTEST))
    .sort((one, other) => Math.abs(one - length) - Math.abs(other - length));
  const named = stated.symbols ? [...EVERY_SYMBOL].filter((symbol) => pattern?.includes(symbol)) : [];
  for (const each of lengths) {
    for (const symbols of [stated.symbols, "", ...named]) {
      for (let attempt = 0; attempt < TRIES_FOR_A_SHAPE; attempt++) {
        const password = draw(each, { ...stated, symbols });
        if (wanted.test(password)) return password;
      }
    }
  }
  const pins = lengths.map((each) => Array.from({ length: each }, () => pick([...DIGITS])).join(""));
  return pins.find((pin) => wanted.test(pin)) ?? draw(length, stated);
}

/** A browser ignores a pattern that its dialect refuses, but the server may still check it. */
function compile(pattern: string | undefined): RegExp | undefined {
  if (!pattern) return undefined;
  for (const flags of ["v", ""]) {
    try {
      return new RegExp(`^(?:${pattern})$`, flags);
    } catch {
      // The next dialect is more lenient.
    }
  }
  return undefined;
}

/** Rules against repeats, sequences and a leading digit or symbol cost little, so they are kept unasked. */
function draw(length: number, { counts, symbols }: StatedRules): string {
  const alphabets: Record<CharacterClass, string> = {
    upper: LETTERS.toUpperCase(),
    lower: LETTERS,
    digit: DIGITS,
    symbol: symbols,
  };
  const kinds = (Object.keys(alphabets) as CharacterClass[]).filter((kind) => alphabets[kind]);
  const slots = kinds.flatMap((kind) => Array<CharacterClass>(counts[kind]).fill(kind)).slice(0, length);
  while (slots.length < length) {
    const withRoom = kinds.filter((kind) => slots.filter((slot) => slot === kind).length < alphabets[kind].length / 2);
    slots.push(pick(withRoom.length > 0 ? withRoom : ["upper", "lower"]));
  }

  let password = "";
  while (slots.length > 0) {
    const kind = password ? pick(slots) : pick(slots.filter((slot) => slot === "upper" || slot === "lower"));
    slots.splice(slots.indexOf(kind), 1);
    const all = [...alphabets[kind]];
    const near = neighboursOf(password.slice(-1));
    const apart = all.filter((each) => !near.includes(each));
    const unused = apart.filter((each) => !password.includes(each));
    password += pick([unused, apart].find((choices) => choices.length > 0) ?? all);
  }
  return password;
}

/** The character itself, and those beside it in the alphabet or on the keyboard, in both cases. */
function neighboursOf(character: string): string {
  const lower = character.toLowerCase();
  const around = (run: string): string => run.slice(Math.max(run.indexOf(lower) - 1, 0), run.indexOf(lower) + 2);
  const near =
    lower +
    RUNS.filter((run) => lower && run.includes(lower))
      .map(around)
      .join("");
  return near + near.toUpperCase();
}

function pick<T>(choices: T[]): T {
  return choices[randomInt(choices.length)] as T;
}
