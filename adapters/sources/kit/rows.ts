import { z } from "zod";
import type { FieldPaths, Harvest, Listing, SourceContext } from "../../../core/ports/source";
import type { Trouble } from "../../../core/ports/web";
import { oneLine, withoutControls } from "./text";

/** A row as a source's own code shapes it, before it is validated. */
export type Row = { [Key in keyof Listing]?: unknown };

/** Ends a list that never does. */
const MOST_PAGES = 400;
const ENDLESS: Trouble = {
  kind: "outage",
  problem: `Its list goes on past ${MOST_PAGES} pages, so the rest is unread.`,
};
const LONGEST_DESCRIPTION = 40_000;
/** Epoch times below this are in seconds. */
const EARLIEST_MS = 1e11;

/** A slice of a string keeps the whole reply that it came from in memory. A copy does not. */
const copy = (text: string): string => Buffer.from(text).toString();

const line = z.union([z.string(), z.number()]).transform((value) => copy(oneLine(String(value)).slice(0, 500)));
const filled = line.refine((text) => text !== "");
const link = z
  .url({ protocol: /^https?$/ })
  .refine((url) => url === withoutControls(url))
  .transform(copy);
const time = z
  .union([z.number().transform((epoch) => (epoch < EARLIEST_MS ? epoch * 1000 : epoch)), z.string()])
  .pipe(z.coerce.date())
  .transform((date) => date.toISOString());
const ifGood = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);

const detailsSchema = z.object({
  company: ifGood(filled),
  location: ifGood(filled),
  description: ifGood(
    z
      .string()
      .min(1)
      .transform((text) => copy(withoutControls(text.slice(0, LONGEST_DESCRIPTION)))),
  ),
  applyUrl: ifGood(link.or(line.refine((url) => /^mailto:/i.test(url)))),
  workplace: ifGood(z.enum(["remote", "hybrid", "onsite"])),
  salary: ifGood(filled),
  postedAt: ifGood(time),
  closesAt: ifGood(time),
});
const listingSchema = detailsSchema.extend({ id: filled, url: link, title: filled });

export function pathsInForce<Paths extends FieldPaths>(context: SourceContext, own: Paths): Paths {
  return { ...own, ...context.paths };
}

export function valuesAt(json: unknown, path: string): unknown[] {
  const step = (values: unknown[], key: string): unknown[] =>
    values.flatMap((value) => {
      if (typeof value !== "object" || value === null) return [];
      return key === "*" ? Object.values(value) : [Reflect.get(value, key)];
    });
  const found = path === "" ? [json] : path.split(".").reduce(step, [json]);
  return found.filter((value) => value !== undefined && value !== null && value !== "");
}

/** The plain values at each of a source's paths, as text. */
export function fieldsOf<Paths extends FieldPaths>(json: unknown, paths: Paths): Record<keyof Paths, string[]> {
  const entries = Object.entries(paths).map(([name, path]) => {
    const values = [path].flat().flatMap((each) => valuesAt(json, each));
    return [name, values.filter((value) => typeof value !== "object").map(String)];
  });
  return Object.fromEntries(entries);
}

export function rowsAt(json: unknown, path: string): unknown[] | Trouble {
  const [rows] = valuesAt(json, path);
  return Array.isArray(rows) ? rows : { kind: "schema", problem: `Its reply has no list at "${path || "the top"}".` };
}

/** What a posting's own record adds to its listing. */
export function detailsFrom(row: Row): Partial<Listing> {
  return Object.fromEntries(Object.entries(detailsSchema.parse(row)).filter(([, value]) => value !== undefined));
}

/** Keeps the good rows, once each, and counts the rest. */
export class Basket {
  private readonly listings = new Map<string, Listing>();
  private readonly dropped: Record<string, number> = {};

  /** Returns how many rows were new. */
  add(rows: Row[]): number {
    const before = this.listings.size;
    for (const row of rows) {
      const { data, error } = listingSchema.safeParse(row);
      const cause = `no usable ${String(error?.issues[0]?.path[0] ?? "id")}`;
      if (data) this.listings.set(data.id, data);
      else this.dropped[cause] = (this.dropped[cause] ?? 0) + 1;
    }
    return this.listings.size - before;
  }

  /** `whole` says that the source lists every open posting. A dropped row may be any of them, so it spoils that. */
  harvest(whole: boolean, trouble?: Trouble): Harvest {
    const { dropped } = this;
    const causes = Object.keys(dropped);
    const changed: Trouble | undefined =
      this.listings.size === 0 && causes.length > 0
        ? { kind: "schema", problem: `Every row has ${causes.join(" or ")}.` }
        : undefined;
    const ending = trouble ?? changed;
    const complete = whole && !ending && causes.length === 0;
    return { listings: [...this.listings.values()], dropped, complete, trouble: ending };
  }
}

export interface Page {
  rows: Row[];
  more: boolean;
  /** What went wrong after these rows. */
  trouble?: Trouble;
}

/** Reads pages from 0 until one is the last, brings nothing new or fails. */
export async function readPages(
  readPage: (index: number) => Promise<Page | Trouble>,
  { whole, mostPages = MOST_PAGES, basket = new Basket() }: { whole: boolean; mostPages?: number; basket?: Basket },
): Promise<Harvest> {
  for (let index = 0; index < mostPages; index++) {
    const page = await readPage(index);
    if ("problem" in page) return basket.harvest(false, page);
    const added = basket.add(page.rows);
    if (!page.more || page.trouble) return basket.harvest(whole, page.trouble);
    if (added === 0) return basket.harvest(false);
  }
  // A source that sets its own limit means to stop there.
  return basket.harvest(false, mostPages === MOST_PAGES ? ENDLESS : undefined);
}
