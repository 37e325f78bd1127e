import { openDatabase } from "../../adapters/sqlite";
import { type Entry, Shortlist } from "../../core/jobs/shortlist";
import type { PostingState } from "../../core/jobs/states";
import { BadInput } from "../../facts/bad-input";
import { resolveHome } from "../home";
import type { GlobalOptions } from "../options";
import { printJson, printLines } from "../terminal/output";
import { screenOf } from "../terminal/screen";
import { table } from "../terminal/table";
import { plain, truncate } from "../terminal/text";

interface ListOptions extends GlobalOptions {
  limit?: number;
  state?: string;
  company?: string;
  remote?: boolean;
  minScore?: number;
  source?: string;
  csv?: string | true;
}

const SCREENFUL = 18;
const STATES: Record<PostingState, true> = {
  found: true,
  ranked: true,
  approved: true,
  prepared: true,
  submitting: true,
  unverified: true,
  verified: true,
  replied: true,
  skipped: true,
  impossible: true,
  closed: true,
  blocked: true,
};

function statesIn(text: string): PostingState[] {
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [""];
  const unknown = names.find((name) => !Object.hasOwn(STATES, name));
  if (unknown === undefined) return names as PostingState[];
  throw new BadInput(`"${plain(unknown)}" is no state. The states are ${Object.keys(STATES).join(", ")}.`);
}

export function tableOf(entries: Entry[]): string[] {
  const screen = screenOf(process.stdout);
  const { dim, bold } = screen.colors;
  const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, text.length), 2);
  const fixed = widest(entries.map(({ id }) => `${id}`)) + widest(entries.map(({ state }) => state));
  const room = screen.width - fixed - "  Score".length - 5 * "  ".length;
  const rows = entries.map(({ id, score, title, company, location, url, state }) => [
    { text: `${id}`, paint: dim },
    { text: `${score ?? "-"}`, paint: bold },
    { text: truncate(title ?? url, Math.floor(room * 0.52)) },
    { text: truncate(company ?? "", Math.floor(room * 0.22)) },
    { text: truncate(location ?? "", Math.floor(room * 0.26)), paint: dim },
    { text: state },
  ]);
  return table(["Id", "Score", "Title", "Employer", "Place", "State"], rows, screen);
}

export async function listJobs(words: string[], options: ListOptions): Promise<void> {
  const { state, company, remote, minScore, source, csv, json } = options;
  const filter = {
    words,
    states: state === undefined ? undefined : statesIn(state),
    company,
    remote,
    minScore,
    source,
  };
  const shortlist = new Shortlist(openDatabase(resolveHome(options.home).database));
  if (csv) return (await import("./csv")).exportCsv(shortlist.list({ ...filter, limit: options.limit }), csv, json);
  if (json) return printJson(shortlist.list({ ...filter, limit: options.limit }));

  const limit = options.limit ?? SCREENFUL;
  const entries = shortlist.list({ ...filter, limit: limit + 1 });
  if (entries.length === 0) {
    const hasAny = shortlist.list({ limit: 1 }).length > 0;
    return printLines([hasAny ? "No posting matches." : "No postings yet. Find some with `earnest discover`."]);
  }
  const more = entries.length > limit ? "--limit lists more. " : "";
  printLines(["", ...tableOf(entries.slice(0, limit)), "", `  ${more}\`earnest jobs show <id>\` gives the reasons.`]);
}
