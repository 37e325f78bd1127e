import type { Harvest, SourceContext } from "../../../core/ports/source";
import type { Trouble } from "../../../core/ports/web";
import { Basket, type Page, readPages } from "./rows";

const MOST_SEARCHES = 10;

/** Reads one search for the source's `query`, or one for each role. With neither, one search for everything. */
export async function readSearches(
  { settings, roles }: SourceContext,
  readPage: (words: string, index: number) => Promise<Page | Trouble>,
  mostPages: number,
): Promise<Harvest> {
  const basket = new Basket();
  const searches = settings.query ? [settings.query] : [...new Set(roles)].slice(0, MOST_SEARCHES);
  for (const words of searches.length > 0 ? searches : [""]) {
    const harvest = await readPages((index) => readPage(words, index), { whole: false, mostPages, basket });
    if (harvest.trouble) return harvest;
  }
  return basket.harvest(false);
}
