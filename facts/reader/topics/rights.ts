import { only, unique } from "../../collections";
import type { Countries, Meaning, MeaningOf } from "../../meaning";
import { countryLexicon } from "../../places/countries";
import { placesIn } from "../../places/parse";
import type { Concept } from "../../vocabulary/concepts";
import type { Match, Rule } from "../rule";

const ADULT_AGE = 18;

const SETTING: Concept[] = [
  "work",
  "country",
  "location",
  "jobCountry",
  "job",
  "lives",
  "now",
  "current",
  "employer",
  "company",
  "procedure",
];
const SPONSORING: Concept[] = ["need", "sponsorship", "support", "visa", "status", "future", "from", "authorized"];

/** The countries that a question is about: those it names, the applicant's own, or else the job's. */
function countriesOf({ clause, context, subject }: Match): Countries | undefined {
  if (subject) {
    const places = placesIn(subject);
    // "The US and Canada" may mean both or either.
    const isAmbiguous = places && places.length > 1 && clause.has("and") && !clause.has("or");
    return places && !isAmbiguous ? unique(places.map(({ country }) => country)) : undefined;
  }
  const isAboutJob = clause.has("job") && clause.has("country", "location");
  if (!isAboutJob && clause.has("country", "location") && clause.has("lives", "current")) return "residence";
  const mentioned = countryLexicon().keysIn(context.text);
  if (mentioned.length === 0) return "job";
  return mentioned.length === 1 && !isAboutJob ? mentioned : undefined;
}

/** An instruction such as 'select "No" if you hold a student visa' changes what is asked. */
function legal(make: (countries: Countries, match: Match) => Meaning | undefined): Rule["means"] {
  return (match) => {
    const countries = match.context.has("instructsReply") ? undefined : countriesOf(match);
    return countries && make(countries, match);
  };
}

function termsOf({ clause }: Match): MeaningOf<"workAuthorization">["terms"] {
  if (clause.has("unrestricted")) return "unrestricted";
  if (!clause.has("without")) return undefined;
  return clause.has("now") && !clause.has("future") ? "unsponsoredNow" : "unsponsored";
}

const authorization = legal((countries, match) => {
  const { clause, context } = match;
  // "Authorized to work (without sponsorship)" must be read whole.
  if (match.isExcerpt && context.has("without", "unrestricted") && !clause.has("without")) return undefined;
  const terms = termsOf(match) ?? (clause.has("future") ? "unsponsored" : undefined);
  return { topic: "workAuthorization", countries, ...(terms && { terms }) };
});

const unsponsored: Rule["means"] = (match) => {
  const { clause } = match;
  const without = clause.indexOf("without");
  const isGoverned = (["need", "sponsorship", "support"] as const).every(
    (concept) => !clause.has(concept) || clause.indexOf(concept) > without,
  );
  return isGoverned && typeof authorization === "function" ? authorization(match) : undefined;
};

const sponsorship = legal((countries, { clause }) => {
  // "Are you authorized to work, or will you need sponsorship?" is two questions.
  const asksFirst = (["authorized", "visa"] as const).some(
    (concept) => clause.has(concept) && clause.indexOf(concept) < clause.indexOf("need"),
  );
  if (asksFirst && (clause.has("and", "or") || clause.text.includes(","))) return undefined;
  return { topic: "sponsorship", countries, when: clause.has("now") && !clause.has("future") ? "now" : "ever" };
});

function citizenOf({ clause, subject }: Match): Meaning | undefined {
  const places = placesIn(subject);
  if (!places || places.some(({ region, city }) => region ?? city) || clause.has("and")) return undefined;
  return {
    topic: "citizenship",
    of: unique(places.map(({ country }) => country)),
    ...(clause.has("resident") && { orResident: true }),
  };
}

function adult({ clause, numbers }: Match): Meaning | undefined {
  if (only(numbers) !== ADULT_AGE || (clause.has("below") && clause.has("atLeast", "above"))) return undefined;
  return { topic: "adult", ...(clause.has("below") && { negated: true }) };
}

const LEGAL: Pick<Rule, "takes" | "amid"> = { takes: ["subject", "employerName"], amid: true };

export const RIGHTS_RULES: Rule[] = [
  {
    ...LEGAL,
    needs: ["work", "without", ["sponsorship", "support", "unrestricted"]],
    allows: [...SETTING, ...SPONSORING],
    answer: "yesNo",
    means: unsponsored,
  },
  {
    ...LEGAL,
    needs: ["need", "sponsorship"],
    allows: [...SETTING, ...SPONSORING],
    answer: "yesNo",
    means: sponsorship,
  },
  {
    ...LEGAL,
    needs: ["need", ["visa", "authorized"]],
    allows: [...SETTING, ...SPONSORING],
    answer: "yesNo",
    // Someone who holds a permit "needs" one too, so only the two plain cases have an answer.
    means: legal((countries, { clause }) =>
      (clause.indexOf("need") < Math.max(clause.indexOf("visa"), clause.indexOf("authorized")) &&
        !clause.has("jobCountry", "and")) ||
      (clause.has("jobCountry") && !clause.has("authorized"))
        ? { topic: "sponsorship", countries, when: clause.has("future") && clause.has("support") ? "ever" : "now" }
        : undefined,
    ),
  },
  {
    ...LEGAL,
    needs: ["authorized"],
    allows: [...SETTING, "unrestricted", "proof", "visa", "future"],
    answer: "yesNo",
    means: (match) =>
      (match.clause.has("work") || /work/i.test(match.clause.text)) && typeof authorization === "function"
        ? authorization(match)
        : undefined,
  },
  { ...LEGAL, needs: ["work", "visa"], allows: [...SETTING, "unrestricted"], answer: "yesNo", means: authorization },
  {
    needs: ["country", "authorized"],
    allows: ["work", "now"],
    answer: "value",
    means: ({ isPolar }) => (isPolar ? undefined : { topic: "authorizedCountries" }),
  },
  {
    ...LEGAL,
    needs: ["authorized", "work"],
    allows: [...SETTING, "status", "citizen", "visa"],
    answer: "value",
    means: legal((countries, { isPolar }) => (isPolar ? undefined : { topic: "workStatus", countries })),
  },
  {
    needs: ["citizen"],
    allows: ["resident", "now"],
    takes: ["subject"],
    answer: "yesNo",
    amid: true,
    means: citizenOf,
  },
  {
    needs: ["citizen"],
    allows: ["country", "current"],
    answer: "value",
    means: ({ isPolar }) => (isPolar ? undefined : { topic: "citizenship" }),
  },
  {
    needs: [["age", "atLeast", "above", "below"]],
    allows: ["years", "now"],
    takes: ["numbers"],
    answer: "yesNo",
    amid: true,
    means: adult,
  },
];
