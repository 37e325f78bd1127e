import { type Document, isMap, isScalar, isSeq, parseDocument, type YAMLMap, type YAMLSeq } from "yaml";
import { bare } from "./spelling";

type Typed = string | Typed[] | { [key: string]: Typed };

/** An entry is known by the first of these keys that it has, and by the year in which it began. */
const NAMING_KEYS = ["name", "institution", "organization", "language", "network", "title", "position", "url"];

/** Every scalar stays the text that was typed, as when the file is read. */
export function parseForUpdate(source: string): Document {
  return parseDocument(source.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " "), { schema: "failsafe" });
}

/** Lays `values` over the document. Keys, list entries and comments that it does not mention stay where they are. */
export function update(document: Document, values: object): void {
  document.contents = merged(document, document.contents, typed(values) ?? {}) as YAMLMap;
}

/** As a person would type it, with blanks left out. A lone `[]` says "none" and is the caller's to set. */
function typed(value: unknown): Typed | undefined {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null) return String(value ?? "").trim() || undefined;
  const entries = Object.entries(value).flatMap(([key, inner]): [string, Typed][] => {
    const kept = typed(inner);
    return kept === undefined ? [] : [[key, kept]];
  });
  if (entries.length === 0) return undefined;
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

function merged(document: Document, node: unknown, value: Typed): unknown {
  if (typeof value === "string") {
    if (!isScalar(node)) return document.createNode(value);
    node.value = value;
    return node;
  }
  if (Array.isArray(value) && isSeq(node)) return mergedList(document, node, value);
  if (Array.isArray(value) || !isMap(node)) {
    const created = document.createNode(value);
    if (isScalar(node)) created.commentBefore = node.commentBefore ?? node.comment;
    return created;
  }
  for (const [key, inner] of Object.entries(value)) {
    const next = merged(document, node.get(key, true), inner);
    if (node.has(key)) node.set(key, next);
    else node.add(document.createPair(key, next));
  }
  return node;
}

/** A resume leaves out old jobs, so entries that it lacks are kept. Plain items, such as bullets, are replaced. */
function mergedList(document: Document, list: YAMLSeq, values: Typed[]): YAMLSeq {
  const unmatched = [...list.items];
  const items = values.map((value) => {
    const identity = identityOf(document.createNode(value));
    const at = unmatched.findIndex((item) => identityOf(item) === identity);
    return merged(document, at < 0 ? undefined : unmatched.splice(at, 1)[0], value);
  });
  list.items = [...items, ...unmatched.filter(isMap)];
  return list;
}

function identityOf(node: unknown): string {
  if (!isMap(node)) return String(node);
  const name = NAMING_KEYS.map((key) => node.get(key)).find(Boolean);
  const year = /\d{4}/.exec(String(node.get("startDate")))?.[0];
  return `${bare(String(name))} ${year}`;
}
