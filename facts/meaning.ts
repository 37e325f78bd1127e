import { z } from "zod";

export const DEGREE_LEVELS = ["highSchool", "associate", "bachelor", "master", "doctorate"] as const;
export type DegreeLevel = (typeof DEGREE_LEVELS)[number];

export const ADDRESS_PARTS = ["street", "city", "region", "postalCode", "country"] as const;
export type AddressPart = (typeof ADDRESS_PARTS)[number];

export const FACETS = ["gender", "race", "hispanic", "veteran", "disability"] as const;
export type Facet = (typeof FACETS)[number];

const flag = z.boolean().optional();
const names = z.array(z.string().min(1)).min(1);
const index = z.int().nonnegative().optional();
const datePart = z.enum(["month", "year"]).optional();

/** `country` is an ISO 3166 code or a group such as `EU`; `region` is the code of a state or province. */
const place = z.object({ country: z.string(), region: z.string().optional(), city: z.string().optional() });
const places = z.union([z.literal("job"), z.array(place).min(1)]);
/** The job's country, the one the applicant lives in, or any of those named. */
const countries = z.union([z.enum(["job", "residence"]), names]);

function topic<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ topic: z.ZodLiteral<Name> } & Shape> {
  return z.object({ topic: z.literal(name), ...shape });
}

/** What a question asks, with nothing in it of one applicant or one posting. */
export const meaningSchema = z.discriminatedUnion("topic", [
  topic("name", { part: z.enum(["full", "first", "middle", "last", "preferred", "hasPreferred"]) }),
  topic("contact", { detail: z.enum(["email", "phone", "dialCode"]) }),
  topic("address", { parts: z.array(z.enum(ADDRESS_PARTS)).min(1) }),
  /** The first of `sites` that the applicant has. "website" is their own. */
  topic("link", { sites: names, username: flag }),
  topic("profile", { detail: z.enum(["pronouns", "headline", "summary", "employed"]) }),
  topic("document", { document: z.enum(["resume", "coverLetter"]) }),

  topic("work", {
    detail: z.enum([
      "employer",
      "title",
      "location",
      "city",
      "region",
      "country",
      "startDate",
      "endDate",
      "current",
      "description",
    ]),
    part: datePart,
    index,
    /** Asks about one job whichever entry is open. */
    which: z.enum(["current", "latest"]).optional(),
  }),
  topic("education", {
    detail: z.enum([
      "school",
      "degree",
      "highestDegree",
      "field",
      "grade",
      "startDate",
      "endDate",
      "graduated",
      "current",
    ]),
    part: datePart,
    index,
    /** Asks about the studies for this degree. */
    level: z.enum(DEGREE_LEVELS).optional(),
  }),
  /** A completed degree of this level or higher, in one of `fields` . */
  topic("hasDegree", { level: z.enum(DEGREE_LEVELS), fields: names.optional() }),
  /** `languages` are ISO 639 codes, all of which are asked about. Without them the question asks which. */
  topic("language", {
    detail: z.enum(["name", "level", "speaks", "fluent", "native"]),
    languages: names.optional(),
    index,
  }),
  topic("reference", { detail: z.enum(["name", "email", "phone", "other"]), index }),
  /** Years with a skill, or in all. With a threshold it is a yes or no. */
  topic("experience", {
    skill: z.string().optional(),
    atLeast: z.number().optional(),
    moreThan: z.number().optional(),
  }),
  /** Whether the applicant has any, or `all`, of `named`. Without them the question asks which. */
  topic("skills", { named: names.optional(), all: flag }),
  /** Without `employer`, the one that is hiring. */
  topic("workedAt", { employer: z.string().optional(), when: z.enum(["now", "ever"]) }),

  topic("workAuthorization", {
    countries,
    terms: z.enum(["unsponsored", "unsponsoredNow", "unrestricted"]).optional(),
  }),
  topic("sponsorship", { countries, when: z.enum(["now", "ever"]) }),
  /** Which of several statements about the right to work is true. */
  topic("workStatus", { countries }),
  topic("authorizedCountries", {}),
  /** Without `of`, the question asks which. `orResident` widens it to other standings, such as permanent residence. */
  topic("citizenship", { of: names.optional(), orResident: flag }),
  topic("adult", { negated: flag }),
  topic("birthDate", {}),

  topic("livesIn", { places, near: flag, orRelocate: flag }),
  topic("relocate", { places: places.optional() }),
  /** Without `mode`, the question asks which. */
  topic("workplace", { mode: z.enum(["remote", "hybrid", "onsite"]).optional(), places: places.optional() }),
  /** `currency` is an ISO 4217 code, or "$" for some dollar. */
  topic("salary", {
    currency: z.string().optional(),
    per: z.enum(["year", "month", "week", "day", "hour"]).optional(),
  }),
  topic("availability", { detail: z.enum(["startDate", "noticePeriod"]) }),
  topic("heardAbout", {}),
  /** `narrowed` asks about one kind, such as a protected veteran, which a plain yes does not settle. */
  topic("selfIdentification", { facet: z.enum(FACETS), narrowed: flag }),

  topic("consent", { to: z.enum(["privacyNotice", "certifyTruth", "accountTerms"]) }),
  /** `negated` is a box that one ticks to be left alone. */
  topic("optIn", { negated: flag }),
  topic("signature", { detail: z.enum(["name", "date"]) }),
  topic("savedAnswer", { question: z.string() }),
  topic("unanswerable", { why: z.enum(["otherPerson", "noSuchFact"]) }),
]);

export type Meaning = z.infer<typeof meaningSchema>;
export type Topic = Meaning["topic"];
export type MeaningOf<Name extends Topic> = Extract<Meaning, { topic: Name }>;
export type Place = z.infer<typeof place>;
export type Places = z.infer<typeof places>;
export type Countries = z.infer<typeof countries>;

export interface Reading {
  meaning: Meaning;
  /** Why the question was read so, for the trace. */
  reason: string;
}

const LEGAL_TOPICS: readonly Topic[] = [
  "workAuthorization",
  "sponsorship",
  "workStatus",
  "authorizedCountries",
  "citizenship",
  "consent",
  "signature",
];

export function isLegal(meaning: Meaning): boolean {
  return LEGAL_TOPICS.includes(meaning.topic);
}
