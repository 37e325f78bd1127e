import { z } from "zod";
import {
  amount,
  closedMap,
  country,
  countryOrBloc,
  date,
  listOf,
  oneOf,
  text,
  textOrDecline,
  yesNo,
  yesNoOrDecline,
} from "./file/values";
import { EMPLOYMENT_TYPES } from "./meaning";
import { list, optional } from "./schema-keys";

export const currency = text
  .toUpperCase()
  .regex(/^[A-Z]{3}$/, "not a currency. Write a three-letter code, such as USD.");

export const payPeriod = oneOf(["year", "month", "week", "day", "hour"], {
  annum: "year",
  annual: "year",
  yearly: "year",
  monthly: "month",
  hourly: "hour",
});

const pay = closedMap({
  amount: amount.describe("The amount, before tax."),
  upTo: optional(amount, "The top of the range, if `amount` is its bottom."),
  currency: currency.describe("An ISO 4217 code, such as USD."),
  per: payPeriod.describe("The period that the amount pays for."),
}).refine((range) => (range.upTo ?? range.amount) >= range.amount, "upTo is below amount. Swap them.");

export const applicationKeys = {
  roles: optional(listOf(text), "The jobs that you look for, such as Staff Accountant."),
  authorizedToWork: optional(listOf(countryOrBloc), "Every country where you may work today. EU and EEA count."),
  needsSponsorship: optional(listOf(countryOrBloc), "Those among them where you will need sponsorship in future."),
  citizenship: optional(listOf(country), "The countries of which you are a citizen."),
  permanentResidence: optional(listOf(country), "Every country where you are a permanent resident and no citizen."),
  visas: optional(
    listOf(closedMap({ country: country.describe("Where it is valid."), type: text.describe("Such as H-1B.") })),
    "The visas and work permits that you hold.",
  ),
  complete: list(
    oneOf(["employers", "education", "languages", "licences"], { licenses: "licences" }),
    "The lists that leave nothing out, so that absence from them means no.",
  ),
  over18: optional(yesNo, "Whether you are at least 18 years old."),
  salary: optional(pay, "The pay that you ask for."),
  otherSalaries: optional(listOf(pay), "The pay that you ask for in other currencies or periods."),
  currentSalary: optional(pay, "What you earn now."),
  noticePeriod: optional(text, "The notice that you must give, such as 2 weeks."),
  earliestStart: optional(date, "The first day on which you can start."),
  relocate: optional(yesNo, "Whether you would move for a job."),
  workplace: optional(
    listOf(oneOf(["remote", "hybrid", "onsite"], { office: "onsite", inoffice: "onsite", inperson: "onsite" })),
    "The ways of working that you accept.",
  ),
  officeDays: optional(
    amount.refine((days) => days <= 7, "a week has 7 days. Write 0 to 7."),
    "The most days a week that you would spend in an office.",
  ),
  travel: optional(
    amount.refine((share) => share <= 100, "not a percentage. Write 0 to 100."),
    "The most that you would travel, in percent of your time.",
  ),
  shifts: optional(
    closedMap({
      evenings: optional(yesNo, "Whether you would work evenings."),
      nights: optional(yesNo, "Whether you would work nights."),
      weekends: optional(yesNo, "Whether you would work weekends."),
      holidays: optional(yesNo, "Whether you would work on public holidays."),
      overtime: optional(yesNo, "Whether you would work overtime."),
      onCall: optional(yesNo, "Whether you would be on call."),
    }),
    "The unusual hours that you accept.",
  ),
  employmentTypes: optional(
    listOf(oneOf(EMPLOYMENT_TYPES, { freelance: "contract" })),
    "Every kind of employment that you accept.",
  ),
  driversLicence: optional(yesNo, "Whether you hold a valid driver's licence."),
  clearances: optional(listOf(text), "Every active security clearance that you hold."),
  criminalRecord: optional(yesNo, "Whether you have ever been convicted of an offence."),
  governmentWork: optional(yesNo, "Whether you have ever worked for a government."),
  nonCompete: optional(yesNo, "Whether a non-compete agreement binds you."),
  relativesAt: optional(listOf(text), "Every employer at which a relative or partner of yours works."),
  referrers: optional(
    listOf(closedMap({ employer: text.describe("Where they work."), name: text.describe("Their name.") })),
    "Everyone who has referred you to an employer.",
  ),
  references: optional(oneOf(["decline"]), "Write decline if you will not give references."),
  heardAbout: optional(text, "Your answer to: how did you hear about us?"),
  yearsOfExperience: z.record(z.string(), amount).default({}).describe("Years by skill, and in all under `total`."),
  selfIdentification: closedMap({
    gender: optional(textOrDecline, "Your gender, or decline."),
    race: optional(textOrDecline, "Your race or ethnicity, or decline."),
    hispanic: optional(yesNoOrDecline, "Whether you are Hispanic or Latino, or decline."),
    veteran: optional(yesNoOrDecline, "Whether you are a veteran, or decline."),
    disability: optional(yesNoOrDecline, "Whether you have a disability, or decline."),
    transgender: optional(yesNoOrDecline, "Whether you are transgender, or decline."),
    lgbtq: optional(yesNoOrDecline, "Whether you identify as LGBTQ+, or decline."),
    orientation: optional(textOrDecline, "Your sexual orientation, or decline."),
  })
    .prefault({})
    .describe("Answers to voluntary equal-opportunity questions."),
  consent: closedMap({
    privacyNotice: optional(yesNo, "Earnest may acknowledge a privacy or data-processing notice."),
    certifyTruth: optional(yesNo, "Earnest may certify that the answers are true, and sign with your name."),
    accountTerms: optional(yesNo, "Earnest may create an account and accept its terms."),
    backgroundCheck: optional(yesNo, "Earnest may agree to a background check."),
    drugTest: optional(yesNo, "Earnest may agree to a drug test."),
  })
    .prefault({})
    .describe("What Earnest may agree to in your name."),
};
