import { z } from "zod";
import {
  amount,
  closedMap,
  country,
  countryOrBloc,
  date,
  endDate,
  listOf,
  oneOf,
  openMap,
  text,
  textOrDecline,
  yesNo,
  yesNoOrDecline,
} from "./file/values";

function optional<Schema extends z.ZodType>(schema: Schema, description: string): z.ZodOptional<Schema> {
  return schema.optional().describe(description);
}

function list<Item extends z.ZodType>(item: Item, description: string): z.ZodType<z.output<Item>[], unknown> {
  return listOf(item).default([]).describe(description);
}

function belongingUnder(place: string, keys: object): [string, string][] {
  return Object.keys(keys).map((key) => [key, place]);
}

const applicationKeys = {
  authorizedToWork: optional(listOf(countryOrBloc), "Every country where you may work today. EU and EEA count."),
  needsSponsorship: optional(listOf(countryOrBloc), "Those among them where you will need sponsorship in future."),
  citizenship: optional(listOf(country), "The countries of which you are a citizen."),
  complete: list(
    oneOf(["employers", "education", "languages", "licences"], { licenses: "licences" }),
    "The lists that leave nothing out, so that absence from them means no.",
  ),
  over18: optional(yesNo, "Whether you are at least 18 years old."),
  salary: optional(
    closedMap({
      amount: amount.describe("The amount, before tax."),
      currency: text
        .toUpperCase()
        .regex(/^[A-Z]{3}$/, "not a currency. Write a three-letter code, such as USD.")
        .describe("An ISO 4217 code, such as USD."),
      per: oneOf(["year", "month", "week", "day", "hour"], {
        annum: "year",
        annual: "year",
        yearly: "year",
        monthly: "month",
        hourly: "hour",
      }).describe("The period that the amount pays for."),
    }),
    "The pay that you ask for.",
  ),
  noticePeriod: optional(text, "The notice that you must give, such as 2 weeks."),
  earliestStart: optional(date, "The first day on which you can start."),
  relocate: optional(yesNo, "Whether you would move for a job."),
  workplace: optional(
    listOf(oneOf(["remote", "hybrid", "onsite"], { office: "onsite", inoffice: "onsite", inperson: "onsite" })),
    "The ways of working that you accept.",
  ),
  heardAbout: optional(text, "Your answer to: how did you hear about us?"),
  yearsOfExperience: z.record(z.string(), amount).default({}).describe("Years by skill, and in all under `total`."),
  selfIdentification: closedMap({
    gender: optional(textOrDecline, "Your gender, or decline."),
    race: optional(textOrDecline, "Your race or ethnicity, or decline."),
    hispanic: optional(yesNoOrDecline, "Whether you are Hispanic or Latino, or decline."),
    veteran: optional(yesNoOrDecline, "Whether you are a veteran, or decline."),
    disability: optional(yesNoOrDecline, "Whether you have a disability, or decline."),
  })
    .prefault({})
    .describe("Answers to voluntary equal-opportunity questions."),
  consent: closedMap({
    privacyNotice: optional(yesNo, "Earnest may acknowledge a privacy or data-processing notice."),
    certifyTruth: optional(yesNo, "Earnest may certify that the answers are true, and sign with your name."),
    accountTerms: optional(yesNo, "Earnest may create an account and accept its terms."),
  })
    .prefault({})
    .describe("What Earnest may agree to in your name."),
};

const locationKeys = {
  address: optional(text, "Street and number."),
  postalCode: optional(text, "Postal or ZIP code."),
  city: optional(text, "City or town."),
  region: optional(text, "State, province or county."),
  countryCode: optional(country, "The country, as an ISO 3166-1 code or by name."),
};

const basicsKeys = {
  name: optional(text, "Your full name. Needed unless firstName and lastName are both given."),
  firstName: optional(text, "Your given name."),
  middleName: optional(text, "Your middle name."),
  lastName: optional(text, "Your family name."),
  preferredName: optional(text, "What you like to be called."),
  pronouns: optional(text, "Such as she/her."),
  label: optional(text, "Your headline, such as Backend Engineer."),
  image: optional(text, "The address of your photo."),
  email: text
    .regex(/^[^\s@<>,;:]+@[^\s@<>,;:]+\.[^\s@<>,;:.]+$/, "not an e-mail address. Write one, such as ada@example.com.")
    .describe("The address at which employers reach you."),
  phone: optional(text, "Your phone number, best with its country code."),
  url: optional(text, "Your website."),
  summary: optional(text, "A few sentences about you."),
  location: openMap(locationKeys).prefault({}).describe("Where you live."),
  profiles: list(
    openMap({
      network: optional(text, "The site's name."),
      username: optional(text, "Your name there."),
      url: optional(text, "The profile's address."),
    }),
    "Your profiles on other sites.",
  ),
};

const basics = openMap(
  basicsKeys,
  new Map([...belongingUnder("basics.location", locationKeys), ...belongingUnder("application", applicationKeys)]),
).transform((person, context) => {
  const { firstName, middleName, lastName } = person;
  const name = person.name || (firstName && lastName && [firstName, middleName, lastName].filter(Boolean).join(" "));
  if (name) return { ...person, name };
  context.addIssue({ code: "custom", path: ["name"], message: "missing. Add it, or both firstName and lastName." });
  return z.NEVER;
});

const period = {
  startDate: optional(date, "When it began."),
  endDate: optional(endDate, "When it ended. Leave it out while it lasts."),
};
const url = optional(text, "Its web address.");
const summary = optional(text, "A short account of it.");
const highlights = list(text, "What you achieved, one item each.");
const keywords = list(text, "The particular skills, tools or topics.");

const job = openMap({
  name: optional(text, "The employer."),
  position: optional(text, "Your job title."),
  location: optional(text, "Where you worked."),
  description: optional(text, "What the employer does."),
  url,
  ...period,
  summary,
  highlights,
});

const volunteering = openMap({
  organization: optional(text, "Whom you helped."),
  position: optional(text, "Your role."),
  url,
  ...period,
  summary,
  highlights,
});

const study = openMap({
  institution: optional(text, "The school or university."),
  url,
  area: optional(text, "The field of study."),
  studyType: optional(text, "The degree, such as Bachelor of Science."),
  ...period,
  score: optional(text, "Your grade, such as 3.7."),
  courses: list(text, "Notable courses."),
});

const project = openMap({
  name: optional(text, "The project's name."),
  description: summary,
  highlights,
  keywords,
  ...period,
  url,
  roles: list(text, "Your roles in it."),
  entity: optional(text, "The organization behind it."),
  type: optional(text, "Its kind, such as talk or application."),
});

const certificate = openMap({
  name: optional(text, "The certificate or licence."),
  date: optional(date, "When it was issued."),
  url,
  issuer: optional(text, "Who issued it."),
});

const award = openMap({
  title: optional(text, "The award."),
  date: optional(date, "When you received it."),
  awarder: optional(text, "Who gave it."),
  summary,
});

const publication = openMap({
  name: optional(text, "Its title."),
  publisher: optional(text, "Who published it."),
  releaseDate: optional(date, "When it came out."),
  url,
  summary,
});

const skill = openMap({
  name: optional(text, "A skill, or a group of them."),
  level: optional(text, "How well you know it."),
  keywords,
});

const language = openMap({
  language: optional(text, "The language."),
  fluency: optional(text, "Such as Native, Fluent or B2."),
});

const interest = openMap({ name: optional(text, "The interest."), keywords });

const reference = openMap({
  name: optional(text, "Who vouches for you."),
  reference: optional(text, "What they say."),
});

const documentKeys = {
  resume: optional(text, "Your resume, relative to the home folder."),
  coverLetter: optional(text, "Your cover letter, relative to the home folder."),
};

const savedAnswer = closedMap({
  question: text.describe("The question, as a form words it."),
  answer: text.describe("Your answer."),
});

/** A JSON Resume plus what applications ask for. For a JSON Schema, use `z.toJSONSchema` with `io: "input"`. */
export const factsSchema = openMap(
  {
    basics: basics.nonoptional().describe("Who you are and how to reach you."),
    work: list(job, "Your jobs."),
    volunteer: list(volunteering, "Your unpaid work."),
    education: list(study, "Your studies."),
    awards: list(award, "Your awards."),
    certificates: list(certificate, "Your certificates and licences."),
    publications: list(publication, "Your publications."),
    skills: list(skill, "Your skills. One that is not listed is unknown."),
    languages: list(language, "The languages that you speak."),
    interests: list(interest, "Your interests."),
    references: list(reference, "What others say of you."),
    projects: list(project, "Your projects."),
    application: closedMap(applicationKeys).prefault({}).describe("What forms ask and resumes leave out."),
    documents: closedMap(documentKeys).prefault({}).describe("The files to upload."),
    answers: list(savedAnswer, "Your own answers to particular questions."),
  },
  new Map([
    ...belongingUnder("basics", basicsKeys),
    ...belongingUnder("application", applicationKeys),
    ...belongingUnder("documents", documentKeys),
  ]),
);

export type Facts = z.output<typeof factsSchema>;
