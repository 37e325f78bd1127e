// Intl names retired codes too, and would make Serbia "YU". The phone library lists just today's inhabited places.
import phones from "libphonenumber-js/min/metadata";
import { bare, type Reading } from "./spelling";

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

let codesByName: Map<string, string> | undefined;

/** Reads a country's code or name into its ISO 3166-1 alpha-2 code. */
export function readCountry(typed: string): Reading<string> {
  const name = bare(typed.replace(/^the\s/i, "").replace(/\sand\s/i, " "));
  if (Object.hasOwn(phones.countries, name.toUpperCase())) return { value: name.toUpperCase() };
  codesByName ??= indexNames();
  const code = codesByName.get(name);
  if (code !== undefined) return { value: code };
  return { problem: `"${typed}" is not a country. Write a two-letter code such as US, or several as [US, CA].` };
}

export function readCountryOrBloc(typed: string): Reading<string> {
  const bloc = BLOCS.get(bare(typed));
  return bloc === undefined ? readCountry(typed) : { value: bloc };
}

function indexNames(): Map<string, string> {
  const languages = ["pt", "es", "fr", "de", "en"].map((locale) => new Intl.DisplayNames(locale, { type: "region" }));
  return new Map(
    Object.keys(phones.countries).flatMap((code) => {
      const names = [...languages.map((language) => language.of(code) ?? code), ...(COMMON_NAMES.get(code) ?? [])];
      return names.map((name): [string, string] => [bare(name), code]);
    }),
  );
}
