import { bare, type Reading } from "./spelling";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const NOT_COUNTRIES = ["EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"];
const BLOCS = new Map(Object.entries({ eu: "EU", europeanunion: "EU", eea: "EEA", europeaneconomicarea: "EEA" }));
const COMMON_NAMES = new Map(
  Object.entries({
    US: ["USA", "United States of America"],
    GB: ["UK", "Great Britain", "England", "Scotland", "Wales", "Northern Ireland"],
    AE: ["UAE"],
    CZ: ["Czech Republic"],
    HK: ["Hong Kong"],
    NL: ["Holland"],
    TR: ["Turkey"],
  }),
);

const englishNames = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
let codesByName: Map<string, string> | undefined;

/** Reads a country's code or name into its ISO 3166-1 alpha-2 code. */
export function readCountry(typed: string): Reading<string> {
  const name = bare(typed.replace(/^the\s/i, "").replace(/\sand\s/i, " "));
  if (isCountryCode(name.toUpperCase())) return { value: name.toUpperCase() };
  codesByName ??= indexNames();
  const code = codesByName.get(name);
  if (code !== undefined) return { value: code };
  return { problem: `"${typed}" is not a country. Write a two-letter code such as US, or several as [US, CA].` };
}

export function readCountryOrBloc(typed: string): Reading<string> {
  const bloc = BLOCS.get(bare(typed));
  return bloc === undefined ? readCountry(typed) : { value: bloc };
}

function isCountryCode(code: string): boolean {
  if (!/^[A-Z]{2}$/.test(code) || NOT_COUNTRIES.includes(code) || englishNames.of(code) === undefined) return false;
  // Intl also names retired codes, such as DD for East Germany, but rewrites them in a locale.
  return code !== "UK" && Intl.getCanonicalLocales(`und-${code}`)[0] === `und-${code}`;
}

function indexNames(): Map<string, string> {
  const languages = ["pt", "es", "fr", "de", "en"].map((locale) => new Intl.DisplayNames(locale, { type: "region" }));
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(isCountryCode);
  return new Map(
    codes.flatMap((code) => {
      const names = [...languages.map((language) => language.of(code) ?? code), ...(COMMON_NAMES.get(code) ?? [])];
      return names.map((name): [string, string] => [bare(name), code]);
    }),
  );
}
