import { compile } from "html-to-text";

const LONGEST_HTML = 300_000;
const AS_WRITTEN = { uppercase: false };

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    { selector: "img", format: "skip" },
    { selector: "ul", options: { itemPrefix: "- " } },
    { selector: "table", format: "block" },
    { selector: "tr", format: "block" },
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: AS_WRITTEN })),
  ],
});

export function plainText(html: string): string {
  return convert(html.slice(0, LONGEST_HTML)).replaceAll("\u00a0", " ").trim();
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
