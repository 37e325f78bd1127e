/** What a document is made of, whatever it is written in. */
export interface Outline {
  sections: string[];
  /** Jobs, schools and the like, in order. */
  entries: string[];
  /** `list` tells one list from another, and must not depend on the order of any bullets. */
  bullets: { list: string; text: string }[];
  tags: string[];
}

export interface Layout extends Outline {
  /** Each page's text, as read from the PDF. */
  pages: string[];
}

const MOST_QUOTED = 3;
/** How many lines a running head or foot may take. */
const MARGIN_LINES = 2;

/** How a result differs from the build of the untouched source, other than in the order of bullets. Empty if it passes. */
export function driftBetween(baseline: Layout, result: Layout, options: { wordsMayChange: boolean }): string[] {
  return [
    ...countDrift("pages", baseline.pages, result.pages),
    ...sequenceDrift("sections", baseline.sections, result.sections),
    ...headingDrift(baseline, result),
    ...sequenceDrift("entries", baseline.entries, result.entries),
    ...bulletDrift(baseline.bullets, result.bullets, options.wordsMayChange),
    ...contentDrift("tags", baseline.tags, result.tags),
    ...(options.wordsMayChange ? [] : contentDrift("words", wordsOn(baseline.pages), wordsOn(result.pages))),
  ];
}

function countDrift(what: string, before: unknown[], after: unknown[]): string[] {
  return before.length === after.length ? [] : [`${what}: ${before.length} became ${after.length}`];
}

function contentDrift(what: string, before: string[], after: string[]): string[] {
  const lost = without(before, after);
  const added = without(after, before);
  return [
    ...(lost.length > 0 ? [`${what} lost: ${quoted(lost)}`] : []),
    ...(added.length > 0 ? [`${what} added: ${quoted(added)}`] : []),
  ];
}

function sequenceDrift(what: string, before: string[], after: string[]): string[] {
  const changes = contentDrift(what, before, after);
  return changes.length > 0 || Bun.deepEquals(before, after) ? changes : [`${what} changed order`];
}

function headingDrift(baseline: Layout, result: Layout): string[] {
  return baseline.sections.flatMap((section) => {
    const before = pageOf(section, baseline.pages);
    const after = pageOf(section, result.pages);
    return before && after && before !== after ? [`"${section}" moved from page ${before} to page ${after}`] : [];
  });
}

/** From 1, or 0 when no line is that heading alone. */
function pageOf(heading: string, pages: string[]): number {
  const letters = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, "");
  return pages.findIndex((page) => page.split("\n").map(letters).includes(letters(heading))) + 1;
}

function bulletDrift(before: Outline["bullets"], after: Outline["bullets"], wordsMayChange: boolean): string[] {
  const texts = (bullets: Outline["bullets"]): string[] => bullets.map(({ text }) => text);
  const places = (bullets: Outline["bullets"]): string[] =>
    bullets.map(({ list, text }) => (wordsMayChange ? list : `${list}\n${text}`));
  const changes = wordsMayChange
    ? countDrift("bullets", before, after)
    : contentDrift("bullets", texts(before), texts(after));
  if (changes.length > 0) return changes;
  return without(places(before), places(after)).length > 0 ? ["a bullet moved to another list"] : [];
}

/** Hyphens are dropped, since nothing tells TeX's from the author's at a line's end. Signs such as % and + count. */
function wordsOn(pages: string[]): string[] {
  const text = mendedAcross(pages)
    .normalize("NFKC")
    .replace(/[-\u2010\u00ad]\n?/g, "");
  return text.match(/[\p{L}\p{M}\p{N}]+(?:[.,]\p{N}+)*|[\p{Sc}%+#]/gu) ?? [];
}

/** Joins the pages, putting together a word whose halves a running foot and head have come between. */
function mendedAcross(pages: string[]): string {
  const lines = pages.map((page) => page.trim().split("\n"));
  for (const [index, page] of lines.entries()) {
    const next = lines[index + 1] ?? [];
    const broken = page.findLastIndex((line) => /\p{L}[-\u2010]$/u.test(line));
    const rest = next.slice(0, MARGIN_LINES + 1).findIndex((line) => /^\p{Ll}/u.test(line));
    if (broken === -1 || broken < page.length - 1 - MARGIN_LINES || rest === -1) continue;
    page.splice(broken + 1, 0, ...next.splice(rest, 1));
  }
  return lines.flat().join("\n");
}

/** What is left of `items` when each of `others` has taken away one that equals it. */
function without(items: string[], others: string[]): string[] {
  const spare = Map.groupBy(others, (other) => other);
  return items.filter((item) => spare.get(item)?.pop() === undefined);
}

function quoted(items: string[]): string {
  const shown = items.slice(0, MOST_QUOTED).map((item) => `"${item}"`);
  return shown.join(", ") + (items.length > MOST_QUOTED ? ` and ${items.length - MOST_QUOTED} more` : "");
}
