import { compile } from "html-to-text";
import { DomUtils, parseDocument } from "htmlparser2";
import type { Mail } from "../../core/ports/mail";

type Body = Pick<Mail, "text" | "links">;

const LONGEST_HTML = 500_000;
const LONGEST_TEXT = 50_000;
const WRITTEN_LINK = /https?:\/\/[^\s<>"]*[^\s<>".,;:!?')\]]/gi;
/** What newsletters pad their preview line with. */
const INVISIBLE = /\u034f|[\0\u00ad\u200b\u200c\ufeff]/g;

const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    { selector: "a", format: "inline" },
    ...["img", "title", "style", "script"].map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, format: "paragraph" })),
    ...["td", "th"].map((selector) => ({ selector, format: "block", options: { leadingLineBreaks: 1 } })),
  ],
});

/** A message's words and links, from whichever of its two forms holds them. */
export function bodyOf({ text = "", html = "" }: { text?: string; html?: string }): Body {
  const markup = html.slice(0, LONGEST_HTML);
  const plain = tidy(text);
  const rendered = markup && tidy(htmlToText(markup));
  // A much shorter plain part is a stub, such as "Open this in an HTML reader".
  const words = plain.replaceAll(WRITTEN_LINK, "").length * 2 > rendered.length ? plain : rendered || plain;
  const anchors = markup ? anchorsIn(markup) : [];
  const linked = new Set(anchors.map(({ url }) => url));
  const written = [...new Set(words.match(WRITTEN_LINK))].filter((url) => !linked.has(url));
  return { text: words, links: [...anchors, ...written.map((url) => ({ url, text: "" }))] };
}

function anchorsIn(html: string): Body["links"] {
  return DomUtils.getElementsByTagName("a", parseDocument(html))
    .map((anchor) => ({
      url: anchor.attribs.href?.trim() ?? "",
      text: DomUtils.textContent(anchor).replaceAll(/\s+/g, " ").trim(),
    }))
    .filter(({ url }) => /^https?:\/\//i.test(url));
}

function tidy(text: string): string {
  const lines = text.replaceAll(INVISIBLE, "").replaceAll("\u00a0", " ").split("\n");
  return lines
    .map((line) => line.trimEnd())
    .join("\n")
    .replaceAll(/\n{3,}/g, "\n\n")
    .trim()
    .slice(0, LONGEST_TEXT);
}
