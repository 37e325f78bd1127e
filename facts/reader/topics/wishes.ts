import { only } from "../../collections";
import type { Meaning, MeaningOf, Places } from "../../meaning";
import { placesIn } from "../../places/parse";
import { isCapitalised, wordsOf } from "../../text";
import { currenciesIn } from "../../vocabulary";
import type { Concept } from "../../vocabulary/concepts";
import { Clause } from "../clause";
import type { Match, Rule } from "../rule";

const PERIODS = { perYear: "year", perMonth: "month", perWeek: "week", perDay: "day", perHour: "hour" } as const;
const PERIOD_WORDS = Object.keys(PERIODS) as (keyof typeof PERIODS)[];
const MODES = ["remote", "hybrid", "onsite"] as const;

/** The currency and the period may stand anywhere: in the label, an aside, the hint or the options. */
function salary({ clause, context, subject, question, lexicon }: Match): Meaning | undefined {
  if (
    wordsOf(subject).filter((word) => !new Clause(word.raw, lexicon).has("glue", "payDetail", ...PERIOD_WORDS)).length >
    currenciesIn(subject).words.length
  )
    return undefined;
  if (context.has("otherPay")) return undefined;
  const { codes } = currenciesIn(
    [clause.text, context.has("example") ? "" : context.text, question.placeholder, ...question.options].join(" \n "),
  );
  const periods = PERIOD_WORDS.filter((period) => clause.has(period) || context.has(period));
  if (codes.length > 1 || (periods.length > 1 && !clause.has("or"))) return undefined;
  const [currency] = codes;
  const period = only(periods);
  return { topic: "salary", ...(currency && { currency }), ...(period && { per: PERIODS[period] }) };
}

function placesOf({ subject }: Match): Places | undefined {
  return subject ? placesIn(subject) : "job";
}

function livesIn(match: Match): Meaning | undefined {
  const { clause, context, subject } = match;
  const orRelocate = clause.has("relocate") || (context.has("followUp") && context.has("relocate"));
  if (clause.has("relocate") && !clause.has("or")) return undefined;
  // With no place named, another sentence may name one that is not the job's.
  if (!subject && (match.isExcerpt || !(orRelocate || clause.has("job")))) return undefined;
  const places = placesOf(match);
  return places && { topic: "livesIn", places, ...(orRelocate && { orRelocate }) };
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

function workedAt({ clause, subject, job }: Match): Meaning | undefined {
  const when: MeaningOf<"workedAt">["when"] = clause.has("now", "current") && !clause.has("past") ? "now" : "ever";
  if (!clause.has("now", "current", "past")) return undefined;
  // Whether someone once worked there but no longer does is another question; "with" may mean a partner or a product.
  if (clause.has("beforeSkill")) return undefined;
  if (!subject) return clause.has("employer") ? { topic: "workedAt", when } : undefined;
  const before = clause.text.slice(0, clause.text.indexOf(subject));
  const isKind = /\b(an?|any|uma?)\s+$/i.test(before) && !clause.has("employee");
  const isName = wordsOf(subject).every(({ raw }, index) => isCapitalised(raw) || (index > 0 && raw.length <= 3));
  const followsAt = clause.has("employedBy");
  if (
    isKind ||
    !isName ||
    !followsAt ||
    clause.has("government") ||
    (clause.has("employer") && job.employer === undefined)
  )
    return undefined;
  return { topic: "workedAt", employer: subject, when };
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
