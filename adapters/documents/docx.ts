import JSZip from "jszip";
import mammoth from "mammoth";
import type { ResumeText } from "../../core/ports/resume-text";

/** A node of mammoth's document tree. */
interface Part {
  type: string;
  children?: Part[];
  value?: string;
  href?: string;
  numbering?: object | null;
  styleName?: string | null;
}

export async function readDocx(bytes: Uint8Array): Promise<ResumeText | { problem: string }> {
  try {
    const parts: Part[] = [];
    for (const document of [...(await headersAsDocuments(bytes)), Buffer.from(bytes)]) {
      parts.push(await treeOf(document));
    }
    return { lines: parts.map(textOf).join("\n").split("\n"), links: parts.flatMap(linksOf) };
  } catch {
    return { problem: "it is damaged, encrypted or not a Word document. Save it again as DOCX, without a password" };
  }
}

/** Contact details often sit in the page header, and mammoth reads only the body. */
async function headersAsDocuments(bytes: Uint8Array): Promise<Buffer[]> {
  const zip = await JSZip.loadAsync(bytes);
  const documents: Buffer[] = [];
  for (const header of zip.file(/^word\/header\d*\.xml$/)) {
    const xml = await header.async("string");
    zip.file(
      "word/document.xml",
      xml.replace(/<w:hdr\b([^>]*)>(.*)<\/w:hdr>/s, "<w:document$1><w:body>$2</w:body></w:document>"),
    );
    const links = zip.file(`${header.name.replace("word/", "word/_rels/")}.rels`);
    if (links) zip.file("word/_rels/document.xml.rels", await links.async("string"));
    if (xml.includes("</w:t>")) documents.push(await zip.generateAsync({ type: "nodebuffer" }));
  }
  return documents;
}

async function treeOf(buffer: Buffer): Promise<Part> {
  let tree: Part = { type: "document" };
  const transformDocument = (document: Part): Part => {
    tree = document;
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer }, { transformDocument });
  return tree;
}

function textOf({ type, children = [], value, numbering, styleName }: Part): string {
  const texts = children.map(textOf);
  if (type === "tab") return "\t";
  if (type === "break") return "\n";
  if (type === "paragraph") return `${numbering || /bullet/i.test(styleName ?? "") ? "• " : ""}${texts.join("")}\n`;
  // A row of one-line cells is a line with columns. Any other table only lays out the page.
  if (type === "tableRow" && texts.every((cell) => !cell.trim().includes("\n"))) {
    return `${texts.map((cell) => cell.trim()).join("\t")}\n`;
  }
  return value ?? texts.join("");
}

function linksOf({ href, children = [] }: Part): string[] {
  return [...(href ? [href] : []), ...children.flatMap(linksOf)];
}
