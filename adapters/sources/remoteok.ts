import { isUtf8 } from "node:buffer";
import { decodeHTML } from "entities";
import type { Harvest, Source } from "../../core/ports/source";
import { readBoard } from "./kit/boards";
import { valuesAt } from "./kit/rows";
import { salaryText } from "./kit/terms";
import { plainText } from "./kit/text";

const FEED = { url: "https://remoteok.com/api", paceMs: 2000 };
const PATHS = {
  rows: "",
  id: "id",
  url: "url",
  title: "position",
  company: "company",
  location: "location",
  description: "description",
  salaryMin: "salary_min",
  salaryMax: "salary_max",
  postedAt: "date",
};

/** The feed adds this to each posting. It is not the employer's, and its tag encodes the reader's IP address. */
const READER_TAG = /Please mention the word \S+ and tag \S+ when applying.*/g;
/** The feed carries on-site work too, so a posting that names a place is not taken to be remote. */
const NO_PLACE = /^$|remote|worldwide|anywhere/i;

/** The feed sends UTF-8 that it has read as Latin-1, so that "é" comes as "Ã©". */
function mended(text: string): string {
  return text.replace(/[\xc2-\xf4][\x80-\xbf]{1,3}/g, (garbled) => {
    const bytes = Buffer.from(garbled, "latin1");
    return isUtf8(bytes) ? bytes.toString() : garbled;
  });
}

export const remoteok: Source = {
  type: "remoteok",
  name: "Remote OK",
  needs: "open",
  firstHand: false,
  paths: PATHS,

  recognise: ({ host }) => (/^(?:www\.)?remoteok\.(?:com|io)$/.test(host) ? {} : undefined),

  async list(context): Promise<Harvest> {
    const harvest = await readBoard(context, FEED, PATHS, (job, item) => {
      const isNotice = job.title.length === 0 && valuesAt(item, "legal").length > 0;
      if (isNotice) return undefined;
      const location = decodeHTML(mended(job.location.join(", ")))
        .trim()
        .replace(/,$/, "");
      return {
        id: job.id[0],
        url: job.url[0],
        title: decodeHTML(mended(job.title[0] ?? "")),
        company: decodeHTML(mended(job.company[0] ?? "")),
        location,
        description: plainText(mended(job.description.join("<p>")))
          .replace(READER_TAG, "")
          .trim(),
        workplace: NO_PLACE.test(location) ? "remote" : undefined,
        salary: salaryText({ min: job.salaryMin[0], max: job.salaryMax[0], currency: "USD" }),
        postedAt: job.postedAt[0],
      };
    });
    return { ...harvest, complete: false };
  },
};
