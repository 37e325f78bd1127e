import { only } from "../../collections";
import type { Meaning, Places } from "../../meaning";
import { countryNamed } from "../../places/countries";
import { placesIn } from "../../places/parse";
import { isCapitalised, wordsOf } from "../../text";
import { currenciesIn } from "../../vocabulary";
import type { Concept } from "../../vocabulary/concepts";
import { Clause } from "../clause";
import type { Match, Rule } from "../rule";

const PERIODS = { perYear: "year", perMonth: "month", perWeek: "week", perDay: "day", perHour: "hour" } as const;
const PERIOD_WORDS = Object.keys(PERIODS) as (keyof typeof PERIODS)[];
const PAY_WORDS: Concept[] = ["glue", "payDetail", ...PERIOD_WORDS];
const MODES = ["remote", "hybrid", "onsite"] as const;

/** The currency and the period may stand anywhere: in the label, an aside, the hint or the options. */
function salary({ clause, context, subject, question, lexicon }: Match): Meaning | undefined {
  const strange = new Clause(subject, lexicon).spans.filter(({ keys }) => !keys.some((key) => PAY_WORDS.includes(key)));
  if (strange.flatMap(({ words }) => words).length > currenciesIn(subject).words.length) return undefined;
  if (context.has("otherPay")) return undefined;
  const { codes } = currenciesIn(
    [clause.text, context.has("example") ? "" : context.text, question.placeholder, ...question.options].join(" \n "),
  );
  const periods = PERIOD_WORDS.filter((period) => clause.has(period) || context.has(period));
  if (codes.length > 1 || (periods.length > 1 && !(clause.has("or") && clause.has("perYear")))) return undefined;
  const [currency] = codes;
  const period = only(periods);
  return { topic: "salary", ...(currency && { currency }), ...(period && { per: PERIODS[period] }) };
}

function placesOf({ mentions }: Match): Places | undefined {
  return mentions ? placesIn(mentions) : "job";
}

function livesIn(match: Match): Meaning | undefined {
  const { clause, context, subject } = match;
  const orRelocate = clause.has("relocate") || (context.has("followUp") && context.has("relocate"));
  if (clause.has("relocate") && !clause.has("or")) return undefined;
  // With no place named, another sentence may name one that is not the job's.
  if (!subject && (match.isExcerpt || !(orRelocate || clause.has("job")))) return undefined;
  const places = placesOf(match);
  return (
    places && {
      topic: "livesIn",
      places,
      ...((orRelocate || clause.has("near")) && { near: true }),
      ...(orRelocate && { orRelocate }),
    }
  );
}

function relocate({ subject }: Match): Meaning | undefined {
  const places = subject ? placesIn(subject) : undefined;
  return subject && !places ? undefined : { topic: "relocate", ...(places && { places }) };
}

function workplace(match: Match): Meaning | undefined {
  const mode = only(MODES.filter((each) => match.clause.has(each)));
  const places = placesOf(match);
  // "From our office" describes hybrid work too, and another sentence may add days or a place.
  const hasConditions = match.context.spans.some(({ keys }) => keys.length === 0);
  return mode && places && !hasConditions ? { topic: "workplace", mode, places } : undefined;
}

/** Whether the subject is a proper name after "at" or "for", and so no kind of employer such as "a Startup". */
function namesEmployer({ clause, subject }: Match): boolean {
  const before = clause.spans.filter(({ words }) => (words[0]?.start ?? 0) < clause.text.indexOf(subject)).slice(-2);
  const isIntroduced =
    before.some(({ keys }) => keys.includes("employedBy")) && !before.some(({ keys }) => keys.includes("article"));
  const isName = wordsOf(subject).every(({ raw }, index) => isCapitalised(raw) || (index > 0 && raw.length <= 3));
  return isIntroduced && isName && !clause.has("government", "employer") && !countryNamed(subject);
}

function workedAt(match: Match): Meaning | undefined {
  const { clause, subject } = match;
  // "Worked with" may mean a partner or a product.
  if (!clause.has("now", "current", "past") || clause.has("beforeSkill")) return undefined;
  const when = clause.has("past") ? "ever" : "now";
  if (!subject) return clause.has("employer") ? { topic: "workedAt", when } : undefined;
  return namesEmployer(match) ? { topic: "workedAt", employer: subject, when } : undefined;
}

const STARTING: Concept[] = ["date", "work", "job", "employer", "from", "when", "wish", "preferred", "another"];

export const WISH_RULES: Rule[] = [
  {
    needs: ["salary", ["wish", "preferred"]],
    allows: [...PERIOD_WORDS, "payDetail", "job"],
    takes: ["subject"],
    answer: "value",
    amid: true,
    means: (match) => (match.isPolar ? undefined : salary(match)),
  },
  {
    needs: ["notice"],
    allows: ["current", "company", "must", "job", "available", "date", "start", "work"],
    answer: "value",
    amid: true,
    means: ({ question, isPolar }) =>
      isPolar ? undefined : { topic: "availability", detail: question.kind === "date" ? "startDate" : "noticePeriod" },
  },
  {
    needs: ["start", ["available", "when", "wish", "preferred"]],
    allows: STARTING,
    takes: ["employerName"],
    answer: "value",
    amid: true,
    means: { topic: "availability", detail: "startDate" },
  },
  {
    needs: ["available", ["from", "date", "when"]],
    allows: ["work"],
    answer: "value",
    means: { topic: "availability", detail: "startDate" },
  },
  {
    needs: ["hear", ["how", "where"]],
    allows: ["about", "job", "employer", "from", "company", "work"],
    takes: ["employerName"],
    answer: "value",
    amid: true,
    means: { topic: "heardAbout" },
  },
  {
    needs: ["lives"],
    allows: ["now", "near", "relocate", "willing", "job", "location"],
    takes: ["subject"],
    answer: "yesNo",
    amid: true,
    means: livesIn,
  },
  {
    needs: ["relocate"],
    allows: ["willing", "job", "work", "need", "location", "condition"],
    takes: ["subject"],
    answer: "yesNo",
    amid: true,
    means: (match) => (match.clause.has("need") && !match.clause.has("willing") ? undefined : relocate(match)),
  },
  {
    needs: [[...MODES], ["willing", "work"]],
    allows: ["arrangement", "job", "from"],
    takes: ["subject"],
    answer: "yesNo",
    amid: true,
    means: (match) => (match.clause.has("willing", "able") ? workplace(match) : undefined),
  },
  { needs: ["arrangement", ["preferred", "wish"], "work"], answer: "value", means: { topic: "workplace" } },
  {
    needs: [["work", "employee"]],
    allows: ["past", "now", "current", "employer", "affiliates"],
    takes: ["subject"],
    answer: "yesNo",
    amid: true,
    means: workedAt,
  },
];
