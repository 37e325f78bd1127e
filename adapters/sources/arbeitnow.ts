import { decodeHTML } from "entities";
import { z } from "zod";
import type { Harvest, Source } from "../../core/ports/source";
import type { Fields } from "./kit/boards";
import { fetchItems } from "./kit/requests";
import { fieldsOf, pathsInForce, type Row, readPages } from "./kit/rows";
import { plainText } from "./kit/text";

const PATHS = {
  rows: "data",
  id: "slug",
  url: "url",
  title: "title",
  company: "company_name",
  location: "location",
  description: "description",
  remote: "remote",
  postedAt: "created_at",
};
const MOST_PAGES = 20;
/** Keeps under its limit of 50 requests, taking that to be a minute's. */
const PACE_MS = 1250;
const OWN_ADVERT = /<p>Find (?:more )?<a [^>]*>[^<]*<\/a> on Arbeitnow<\/\w+>\s*$/;

const lastPage = z.object({ links: z.object({ next: z.null() }) });

/** Postings that it copies from other boards come with their HTML escaped once more. */
function textOf(description: string): string {
  const html = description.replace(OWN_ADVERT, "");
  const isEscaped = html.split("&lt;/").length > html.split("</").length;
  return plainText(isEscaped ? decodeHTML(html) : html);
}

function rowOf(job: Fields<typeof PATHS>): Row {
  return {
    id: job.id[0],
    url: job.url[0],
    title: job.title[0],
    company: job.company[0],
    location: job.location[0],
    description: textOf(job.description.join("<p>")),
    workplace: job.remote[0] === "true" ? "remote" : undefined,
    postedAt: Number(job.postedAt[0]) || job.postedAt[0],
  };
}

export const arbeitnow: Source = {
  type: "arbeitnow",
  name: "Arbeitnow",
  needs: "open",
  firstHand: false,
  paths: PATHS,

  recognise: ({ host }) => (/^(?:www\.)?arbeitnow\.com$/.test(host) ? {} : undefined),

  list(context): Promise<Harvest> {
    const paths = pathsInForce(context, PATHS);
    return readPages(
      async (index) => {
        // `links.next` is not followed, because it has been seen to add a search term.
        const url = `https://www.arbeitnow.com/api/job-board-api?page=${index + 1}`;
        const reply = await fetchItems(context, { url, paceMs: PACE_MS }, paths.rows);
        if ("problem" in reply) return reply;
        const rows = reply.items.map((job) => rowOf(fieldsOf(job, paths)));
        return { rows, trouble: reply.trouble, more: !lastPage.safeParse(reply.json).success };
      },
      { whole: false, mostPages: MOST_PAGES },
    );
  },
};
