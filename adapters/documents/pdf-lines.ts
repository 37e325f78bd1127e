import type { StructuredTextItem } from "unpdf";
import type { ResumeText } from "../../core/ports/resume-text";

interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
}

/** moderncv's bullet extracts as a brace. */
const MARKER = /^[•◦▪●○■‣∙·*{\p{Co}–-]\s/u;
/** In font sizes. */
const COLUMN_GAP = 0.8;
const WORD_GAP = 0.15;
const WIDEST_LEADING = 1.8;
/** In points. */
const LIST_INDENT = { least: 8, most: 45 };
const SHORTEST_WRAPPED_LINE = 40;

/** The paragraphs and links of a PDF that `readPdf` has accepted. Positions say what wraps and what is a list item. */
export async function readPdfLines(bytes: Uint8Array): Promise<ResumeText> {
  const { extractLinks, extractTextItems, getDocumentProxy } = await import("unpdf");
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const { items } = await extractTextItems(document);
  const { links } = await extractLinks(document);
  return { lines: items.flatMap((page) => paragraphsOf(linesOf(page))), links: links.flat() };
}

function linesOf(items: StructuredTextItem[]): Line[] {
  const lines: Line[] = [];
  for (const { str, x, y, width, fontSize } of items) {
    if (str.trim() === "") continue;
    const line = lines.at(-1);
    if (!line || Math.abs(line.y - y) > Math.max(line.size, fontSize) / 2) {
      lines.push({ text: str, left: x, right: x + width, y, size: fontSize });
      continue;
    }
    const gap = (x - line.right) / fontSize;
    const space = gap > WORD_GAP ? " " : "";
    line.text += (Math.abs(gap) > COLUMN_GAP && line.text.length > 1 ? "\t" : space) + str;
    line.right = x + width;
    line.size = fontSize;
  }
  return lines;
}

function paragraphsOf(lines: Line[]): string[] {
  const paragraphs: string[] = [];
  const hasMarkers = lines.filter((line) => MARKER.test(line.text)).length > 1;
  let margin = Number.NEGATIVE_INFINITY;
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1];
    if (above && wrapsInto(above, line, lines)) {
      paragraphs.push(`${paragraphs.pop()}${/\p{L}-$/u.test(above.text) ? "" : " "}${line.text}`);
      continue;
    }
    // Browsers draw list markers as shapes, so only the indent shows a list.
    const indent = line.left - margin;
    const mayBeItem = !hasMarkers && !line.text.includes("\t") && line.size <= (above?.size ?? 0) + 1;
    const isIndented = mayBeItem && indent >= LIST_INDENT.least && indent <= LIST_INDENT.most;
    if (!isIndented) margin = line.left;
    paragraphs.push(isIndented || MARKER.test(line.text) ? `• ${line.text.replace(MARKER, "")}` : line.text);
  }
  return paragraphs;
}

function wrapsInto(above: Line, line: Line, page: Line[]): boolean {
  const drop = above.y - line.y;
  const isSameBlock =
    drop > 0 &&
    drop < line.size * WIDEST_LEADING &&
    Math.abs(above.size - line.size) < 0.2 &&
    line.left > above.left - 2;
  if (!isSameBlock || above.text.length < SHORTEST_WRAPPED_LINE || MARKER.test(line.text)) return false;
  if (/[\t@|]/.test(above.text + line.text)) return false;
  if (/^\p{Ll}+\b/u.test(line.text) || above.text.endsWith(",")) return true;
  if (/^[^:]{2,25}:/.test(line.text) || /\b(19|20)\d\d\)?$/.test(line.text)) return false;
  if (/\b(19|20)\d\d\b.{0,12}$/.test(above.text) && !MARKER.test(above.text)) return false;
  if (above.text.endsWith(".") && line.left < above.left + 2) return false;

  const column = page.filter((each) => Math.abs(each.left - above.left) <= LIST_INDENT.most);
  const firstWordWidth = ((line.right - line.left) * (line.text.search(/ |$/) + 2)) / line.text.length;
  return above.right + firstWordWidth > Math.max(...column.map((each) => each.right));
}
