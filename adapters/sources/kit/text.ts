import { Parser } from "htmlparser2";

const LONGEST_HTML = 300_000;
const UNSEEN = new Set(["script", "style", "title", "template", "svg"]);
const PARAGRAPHS = "p h1 h2 h3 h4 h5 h6 ul ol dl table pre blockquote hr";
const LINES = "div li dt dd tr section article header footer main nav aside form address figure";
/** How many line breaks stand on each side of an element. */
const BREAKS = new Map([
  ...PARAGRAPHS.split(" ").map((name) => [name, 2] as const),
  ...LINES.split(" ").map((name) => [name, 1] as const),
]);
/** What a terminal would obey, turns text round, or cannot be seen. Tabs and line breaks are not among them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]/g;
/** Leaves a lone space unmatched, which is most of what makes it fast. */
const ODD_SPACING = /\s{2,}|[^\S ]/g;
/** Most lines hold only letters, punctuation and lone spaces, which one pass can tell. */
const MAY_BE_UNTIDY = /[^ -~\u00a1-\u167f\u2010-\u2027]| {2}/;

/** The words of a piece of HTML, in paragraphs and lists. It builds no tree, as a round reads thousands of these. */
export function plainText(html: string): string {
  const lines: string[] = [];
  let line = "";
  let breaks = 0;
  let bullet = "";
  let unseen = 0;
  let items = 0;
  let preformatted = 0;

  const endLine = (): void => {
    const words = oneLine(line);
    line = "";
    if (words === "") return;
    if (breaks > 1 && lines.length > 0) lines.push("");
    lines.push(bullet + words);
    bullet = "";
    breaks = 0;
  };
  const lineBreak = (): void => {
    endLine();
    breaks += 1;
  };
  const edge = (name: string, step: 1 | -1): void => {
    if (UNSEEN.has(name)) unseen += step;
    if (name === "td" || name === "th") line += " ";
    const wanted = BREAKS.get(name);
    if (!wanted) return;
    endLine();
    // Editors wrap each item in a paragraph, which should not space the list out.
    breaks = Math.max(breaks, items > 0 ? 1 : wanted);
    if (name === "pre") preformatted += step;
    if (name !== "li") return;
    items += step;
    bullet = step > 0 ? "- " : "";
  };

  new Parser({
    onopentagname: (name) => (name === "br" ? lineBreak() : edge(name, 1)),
    onclosetag: (name) => edge(name, -1),
    ontext(text): void {
      if (unseen > 0) return;
      for (const [index, part] of (preformatted > 0 ? text.split("\n") : [text]).entries()) {
        if (index > 0) lineBreak();
        line += part;
      }
    },
  }).end(html.slice(0, LONGEST_HTML));
  endLine();
  return lines.join("\n");
}

export function withoutControls(text: string): string {
  return text.replace(CONTROLS, (control) => ("\v\f\r".includes(control) ? " " : ""));
}

export function oneLine(text: string): string {
  return (MAY_BE_UNTIDY.test(text) ? withoutControls(text).replace(ODD_SPACING, " ") : text).trim();
}
