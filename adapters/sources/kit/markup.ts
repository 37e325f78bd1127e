import type { CheerioAPI } from "cheerio/slim";
import { oneLine, plainText } from "./text";

export type Markup = CheerioAPI;
export type Part = ReturnType<CheerioAPI>;

/** Reading the text of a page nested much deeper would overflow the stack. */
const DEEPEST = 1000;

function cutBelow(node: Part[number] | undefined, depth: number): void {
  if (!node || !("children" in node)) return;
  if (depth === 0) node.children = [];
  for (const child of node.children) cutBelow(child, depth - 1);
}

/** The parser is loaded on first use, so that a round of JSON sources does without it. */
export async function parseMarkup(text: string, { xml = false } = {}): Promise<Markup> {
  const { load } = await import("cheerio/slim");
  const $ = load(text, { xml });
  cutBelow($.root()[0], DEEPEST);
  return $;
}

export function lineOf(part: Part): string | undefined {
  return oneLine(part.first().text()) || undefined;
}

export function textOf(part: Part): string | undefined {
  return plainText(part.first().html() ?? "") || undefined;
}

/** A web link made absolute. Any other kind of link gives nothing. */
export function linkFrom(href: string | undefined, pageUrl: string): string | undefined {
  const url = href?.trim() ? URL.parse(href, pageUrl) : null;
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}

/** For sites whose parameters ignore case. */
export function parameterOf(url: URL, name: string): string | undefined {
  return [...url.searchParams].find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

const FURNITURE = [
  "script, style, noscript, template, svg, nav, aside, dialog, [hidden]",
  "[role=navigation], [role=banner], [role=contentinfo], [role=dialog]",
  "#header, #footer, #nav, #menu, .site-header, .site-footer, .footer, .nav, .navbar, .menu",
  ".breadcrumb, .breadcrumbs, .pagination, .pager",
].join(", ");

/** Removes what a site repeats on every page. A card or an article may have a header of its own. */
export function dropFurniture($: Markup): void {
  $(FURNITURE).not("html, body").remove();
  $("header, footer")
    .filter((_, element) => $(element).closest("main, article, li, a").length === 0)
    .remove();
  $("head, title").remove();
}
