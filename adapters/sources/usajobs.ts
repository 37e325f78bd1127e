import type { Details, Harvest, Source, SourceContext } from "../../core/ports/source";
import type { Trouble } from "../../core/ports/web";
import type { Fields } from "./kit/boards";
import { endOfDay } from "./kit/days";
import { fetchItems, fetchJson } from "./kit/requests";
import { Basket, detailsFrom, fieldsOf, type Page, pathsInForce, type Row, rowsAt } from "./kit/rows";
import { readSearches } from "./kit/searches";
import { placeList, salaryText } from "./kit/terms";
import { plainText } from "./kit/text";

const JOB = "MatchedObjectDescriptor";
const DETAILS = `${JOB}.UserArea.Details`;
const PATHS = {
  rows: "SearchResult.SearchResultItems",
  id: "MatchedObjectId",
  url: `${JOB}.PositionURI`,
  title: `${JOB}.PositionTitle`,
  company: [`${JOB}.OrganizationName`, `${JOB}.DepartmentName`],
  location: `${JOB}.PositionLocation.*.LocationName`,
  locationInBrief: `${JOB}.PositionLocationDisplay`,
  description: [
    `${DETAILS}.JobSummary`,
    `${DETAILS}.MajorDuties`,
    `${DETAILS}.MajorDuties.*`,
    `${JOB}.QualificationSummary`,
    `${DETAILS}.Requirements`,
    `${DETAILS}.Education`,
  ],
  openTo: [`${DETAILS}.WhoMayApply.Name`, `${DETAILS}.HiringPath.*`],
  remote: `${DETAILS}.RemoteIndicator`,
  salaryMin: `${JOB}.PositionRemuneration.0.MinimumRange`,
  salaryMax: `${JOB}.PositionRemuneration.0.MaximumRange`,
  salaryInterval: `${JOB}.PositionRemuneration.0.RateIntervalCode`,
  postedAt: `${JOB}.PublicationStartDate`,
  closesAt: `${JOB}.ApplicationCloseDate`,
};
const RECORD = { id: "usajobsControlNumber", status: "positionOpeningStatus", closesAt: "positionCloseDate" };
const INTERVALS: Record<string, string> = { PA: "year", PM: "month", PW: "week", PD: "day", PH: "hour" };
const FORTNIGHTLY = /^(?:BW|bi-?weekly)$/i;
/** A status that is not known here closes nothing. */
const ENDED = /closed|under review|reviewing|selected|cancel|complete/i;

const API = "https://data.usajobs.gov/api";
const KEY = "USAJOBS_API_KEY";
const HOW_TO_GET_A_KEY = `Ask for a free one at https://developer.usajobs.gov, with the e-mail address in your facts, and set ${KEY}.`;
/** Standard time, which in summer is an hour late and never early. */
const EASTERN = "-05:00";
const PAGE_SIZE = 500;
const MOST_PAGES = 4;

/** Postings close at midnight in Washington, whatever time the reply gives. */
function deadline(time: string | undefined): string | undefined {
  return endOfDay(time?.slice(0, 10), EASTERN);
}

function salaryOf({
  salaryMin: [min],
  salaryMax: [max],
  salaryInterval: [code = ""],
}: Fields<typeof PATHS>): string | undefined {
  const pay = { min, max, currency: "USD" };
  if (FORTNIGHTLY.test(code)) return salaryText(pay)?.concat(" every two weeks");
  return salaryText({ ...pay, interval: INTERVALS[code] ?? code });
}

function rowOf(job: Fields<typeof PATHS>): Row {
  // Many federal jobs are closed to the public, so that comes first.
  const openTo = job.openTo.length > 0 ? [`Who may apply: ${job.openTo.join(", ")}`] : [];
  return {
    id: job.id[0],
    url: URL.parse(job.url[0] ?? "")?.href,
    title: job.title[0],
    company: job.company[0],
    location: placeList(job.location) || job.locationInBrief[0],
    description: plainText([...openTo, ...job.description].join("<p>")),
    workplace: job.remote[0] === "true" ? "remote" : undefined,
    salary: salaryOf(job),
    // Its times carry no zone, and would be read in the user's own.
    postedAt: job.postedAt[0]?.replace(/T[\d:.]+$/, "$&Z"),
    closesAt: deadline(job.closesAt[0]),
  };
}

async function search(
  context: SourceContext,
  key: string | undefined,
  words: string,
  index: number,
): Promise<Page | Trouble> {
  const { location } = context.settings;
  const query = new URLSearchParams({
    ...(words && { Keyword: words }),
    ...(location && { LocationName: location }),
    ResultsPerPage: `${PAGE_SIZE}`,
    Page: `${index + 1}`,
  });
  // Its terms ask for the address that the key was issued to as the user agent.
  const headers = key ? { "authorization-key": key, "user-agent": context.email } : undefined;
  const paths = pathsInForce(context, PATHS);
  const reply = await fetchItems(context, { url: `${API}/search?${query}`, headers }, paths.rows);
  if ("problem" in reply) {
    return reply.reply?.status === 401
      ? { kind: "settings", problem: `It answers 401, refusing the key. ${HOW_TO_GET_A_KEY}` }
      : reply;
  }
  const { pages } = fieldsOf(reply.json, { pages: "SearchResult.UserArea.NumberOfPages" });
  const rows = reply.items.map((job) => rowOf(fieldsOf(job, paths)));
  return { rows, trouble: reply.trouble, more: index + 1 < Number(pages[0] ?? MOST_PAGES) };
}

export const usajobs: Source = {
  type: "usajobs",
  name: "USAJOBS",
  needs: "key",
  firstHand: true,
  paths: PATHS,

  recognise: ({ hostname }) => (/(?:^|\.)usajobs\.gov$/.test(hostname) ? {} : undefined),

  async list(context): Promise<Harvest> {
    const key = (await context.secret(KEY))?.trim();
    // A proxy may add the key itself.
    if (!key && !context.settings.baseUrl) {
      return new Basket().harvest(false, { kind: "settings", problem: `It needs a key. ${HOW_TO_GET_A_KEY}` });
    }
    return readSearches(context, (words, index) => search(context, key, words, index), MOST_PAGES);
  },

  async details({ id }, context): Promise<Details> {
    const reply = await fetchJson(context, {
      url: `${API}/historicjoa?USAJOBSControlNumbers=${encodeURIComponent(id)}`,
    });
    const records = "problem" in reply ? reply : rowsAt(reply.json, "data");
    if ("problem" in records) return records;
    const record = records.map((each) => fieldsOf(each, RECORD)).find((each) => each.id[0] === id);
    if (ENDED.test(record?.status[0] ?? "")) return { closed: true };
    return detailsFrom({ closesAt: deadline(record?.closesAt[0]) });
  },
};
