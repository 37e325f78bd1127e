import { z } from "zod";
import type { Harvest, Source, SourceContext, SourceSettings } from "../../core/ports/source";
import type { Trouble } from "../../core/ports/web";
import { companyOf, type Fields } from "./kit/boards";
import { endOfDay } from "./kit/days";
import { fetchItems, fetchPage } from "./kit/requests";
import { Basket, fieldsOf, type Page, pathsInForce, type Row, rowsAt } from "./kit/rows";
import { readSearches } from "./kit/searches";
import { workplaceNamed } from "./kit/terms";
import { plainText } from "./kit/text";

/** The search and an employer's own page word some fields differently, so those have the paths of both. */
const PATHS = {
  rows: "data",
  id: "id",
  url: "jobUrl",
  title: ["name", "title"],
  company: "careerPageName",
  location: ["city", "state", "country", ...["city", "state", "country"].map((part) => `workplace.address.${part}`)],
  description: "description",
  workplace: ["workplaceType", "workplace.workplaceType"],
  postedAt: "publishedDate",
  closesAt: "applicationDeadline",
};
const PORTAL_ROWS = "pageProps.initialJobList.data";
const EMPLOYER = { rows: "props.pageProps.jobs", name: "props.pageProps.careerPage.name" };
const BRASILIA = "-03:00";
const PAGE_SIZE = 100;
const MOST_PAGES = 10;
const NOT_EMPLOYERS = /^(?:www|employability-portal|login|api|attachments)$/;

const tenantName = z.string().regex(/^[a-z\d][a-z\d-]*$/);

function tenantAt({ host }: URL): string | undefined {
  return host.match(/^([a-z\d-]+)\.gupy\.io$/)?.[1];
}

function rowOf(job: Fields<typeof PATHS>): Row {
  const url = URL.parse(job.url[0] ?? "");
  url?.searchParams.delete("jobBoardSource");
  return {
    id: job.id[0],
    url: url?.href,
    title: job.title[0],
    company: job.company[0],
    location: job.location.join(", "),
    // Its tags are gone, but its entities and line breaks are not.
    description: plainText(job.description.join("\n").replaceAll("\n", "<br>")).replace(/\n\s*\n/g, "\n\n"),
    workplace: workplaceNamed(job.workplace[0]),
    postedAt: job.postedAt[0],
    closesAt: endOfDay(job.closesAt[0]?.slice(0, 10), BRASILIA),
  };
}

function jobsIn(json: unknown, context: SourceContext): Fields<typeof PATHS>[] | Trouble {
  const paths = pathsInForce(context, PATHS);
  const lists = [paths.rows, PORTAL_ROWS, EMPLOYER.rows].map((path) => rowsAt(json, path));
  const jobs = lists.find(Array.isArray) ?? rowsAt(json, paths.rows);
  return "problem" in jobs ? jobs : jobs.map((job) => fieldsOf(job, paths));
}

async function search(context: SourceContext, jobName: string, index: number): Promise<Page | Trouble> {
  const query = new URLSearchParams({ jobName, limit: `${PAGE_SIZE}`, offset: `${index * PAGE_SIZE}` });
  const url = `https://portal.gupy.io/api/job-search/jobs?${query}`;
  const paths = pathsInForce(context, PATHS);
  const reply = await fetchItems(context, { url }, paths.rows, PORTAL_ROWS, EMPLOYER.rows);
  if ("problem" in reply) return reply;
  const rows = reply.items.map((job) => rowOf(fieldsOf(job, paths)));
  // Its total can be just the page's size, so only a short page marks the end.
  return { rows, more: rows.length >= PAGE_SIZE, trouble: reply.trouble };
}

async function pageData(context: SourceContext, url: string): Promise<{ json: unknown } | Trouble> {
  const page = await fetchPage(context, { url });
  if ("problem" in page) return page;
  const { load } = await import("cheerio");
  try {
    return { json: JSON.parse(load(page.text)("script#__NEXT_DATA__").text() || page.text) };
  } catch {
    return { kind: "schema", problem: "It sent a web page that holds no list of jobs." };
  }
}

async function readEmployer(context: SourceContext, board: string): Promise<Harvest> {
  const basket = new Basket();
  const link = URL.parse(board.includes("://") ? board : `https://${board}`);
  const tenant = tenantName.safeParse((link && tenantAt(link)) ?? board.toLowerCase()).data;
  if (!tenant) {
    const problem = "Set its board to a link to the employer's page at Gupy, or to a name such as acme.";
    return basket.harvest(false, { kind: "settings", problem });
  }
  const home = `https://${tenant}.gupy.io/`;
  const page = await pageData(context, home);
  if ("problem" in page) return basket.harvest(false, page);
  const jobs = jobsIn(page.json, context);
  if ("problem" in jobs) return basket.harvest(false, jobs);
  const company = companyOf(context, tenant, fieldsOf(page.json, EMPLOYER).name[0]);
  basket.add(
    jobs
      .map(rowOf)
      .map((row) => ({ ...row, url: row.url ?? `${home}jobs/${row.id}`, company: row.company ?? company })),
  );
  return basket.harvest(true);
}

export const gupy: Source = {
  type: "gupy",
  name: "Gupy",
  needs: "open",
  firstHand: true,
  paths: PATHS,

  recognise(url): Omit<SourceSettings, "type"> | undefined {
    const board = tenantAt(url);
    if (board === "portal") return {};
    return board && !NOT_EMPLOYERS.test(board) ? { board } : undefined;
  },

  list(context): Promise<Harvest> {
    const board = context.settings.board?.trim();
    if (board) return readEmployer(context, board);
    return readSearches(context, (words, index) => search(context, words, index), MOST_PAGES);
  },
};
