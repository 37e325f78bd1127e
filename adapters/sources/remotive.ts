import type { Harvest, Source } from "../../core/ports/source";
import { readBoard } from "./kit/boards";
import { plainText } from "./kit/text";

const FEED = { url: "https://remotive.com/api/remote-jobs", paceMs: 31_000 };
const PATHS = {
  rows: "jobs",
  id: "id",
  url: "url",
  title: "title",
  company: "company_name",
  location: "candidate_required_location",
  description: "description",
  salary: "salary",
  postedAt: "publication_date",
};

export const remotive: Source = {
  type: "remotive",
  name: "Remotive",
  needs: "open",
  firstHand: false,
  // Its terms advise four calls a day.
  restMinutes: 360,
  paths: PATHS,

  recognise: ({ host }) => (/^(?:www\.)?remotive\.(?:com|io)$/.test(host) ? {} : undefined),

  async list(context): Promise<Harvest> {
    const harvest = await readBoard(context, FEED, PATHS, (job) => ({
      id: job.id[0],
      url: job.url[0],
      title: job.title[0],
      company: job.company[0],
      location: job.location[0],
      description: plainText(job.description.join("<p>")),
      workplace: "remote",
      salary: job.salary[0],
      // A time with no zone would be read in the user's own.
      postedAt: job.postedAt[0]?.replace(/T[\d:.]+$/, "$&Z"),
    }));
    return { ...harvest, complete: false };
  },
};
