import type { Trouble } from "../../../core/ports/web";
import { lineOf, linkFrom, parseMarkup } from "./markup";
import type { Row } from "./rows";
import { plainText } from "./text";

interface Entry {
  title?: string;
  link?: string;
  html?: string;
  date?: string;
}

const EMPLOYER_FIRST = /^(?<company>[^:]+): (?<title>.+)$/s;

export function isFeed(text: string): boolean {
  return /<(rss|feed|rdf:RDF)[\s>]/.test(text.slice(0, 2000));
}

async function entriesIn(xml: string): Promise<Entry[]> {
  const { parseFeed } = await import("feedsmith");
  const { format, feed } = parseFeed(xml.trim());
  if (format === "json") return [];
  if (format === "atom") {
    return (feed.entries ?? []).map((entry) => ({
      title: entry.title?.value,
      link: entry.links?.find(({ rel = "alternate" }) => rel === "alternate")?.href,
      html: (entry.content ?? entry.summary)?.value,
      date: entry.published ?? entry.updated,
    }));
  }
  return (feed.items ?? []).map((item) => ({
    title: item.title,
    link: item.link ?? ("guid" in item && item.guid?.value?.startsWith("http") ? item.guid.value : undefined),
    html: item.content?.encoded ?? item.description,
    date: "pubDate" in item ? item.pubDate : item.dc?.dates?.[0],
  }));
}

/** Job boards add tags of their own, which a feed parser leaves out. They are keyed by the item's link. */
async function ownTags(xml: string): Promise<Map<string | undefined, Row>> {
  const $ = await parseMarkup(xml, { xml: true });
  const items = $("item").toArray();
  return new Map(
    items.map((item) => {
      const tag = (name: string): string | undefined =>
        lineOf(
          $(item)
            .children()
            .filter((_, child) => child.name.split(":").at(-1) === name),
        );
      const location = tag("location") ?? tag("region") ?? tag("country");
      return [tag("link"), { company: tag("company"), location, closesAt: tag("expires_at") }];
    }),
  );
}

/** The items of an RSS or Atom feed. `employer` is set where they are all known to be one employer's. */
export async function feedRows(xml: string, feedUrl: string, employer?: string): Promise<Row[] | Trouble> {
  const entries = await entriesIn(xml).catch(() => undefined);
  if (!entries) return { kind: "outage", problem: "Its feed is cut off or malformed. Try again later." };
  const tags = await ownTags(xml);
  // Boards of many employers title every item "Employer: Role". In other feeds a colon is part of the title.
  const splits = entries.flatMap(({ title }) => (title ? [title.match(EMPLOYER_FIRST)?.groups] : []));
  const isBoard = !employer && splits.every(Boolean) && new Set(splits.map((split) => split?.company)).size > 1;
  return entries.map(({ title, link, html = "", date }) => {
    const split = isBoard ? title?.match(EMPLOYER_FIRST)?.groups : undefined;
    const own = tags.get(link);
    return {
      ...own,
      url: linkFrom(link, feedUrl),
      title: split?.title ?? title,
      company: own?.company ?? split?.company,
      description: plainText(html),
      postedAt: date,
    };
  });
}
