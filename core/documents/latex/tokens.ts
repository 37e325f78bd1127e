import type { Node } from "@unified-latex/unified-latex-types";
import { parseMinimal } from "@unified-latex/unified-latex-util-parse";
import { includedFile, type Sources } from "./sources";

export interface Token {
  /** An `input` holds the tokens of its file, and a `list` those between its opening and its close. */
  kind: "text" | "space" | "command" | "begin" | "end" | "group" | "input" | "list";
  /** A text's characters, a command's or an environment's name, or a list's style. */
  name: string;
  children: Token[];
  file: string;
  start: number;
  end: number;
}

/** The parser pairs \begin with \end, which a macro that only opens a list defeats. Under this name it leaves them be. */
const BEGIN = "BEGIN";
const INPUTS = new Set(["input", "include", "subfile"]);
const IMPORTS = new Set(["import", "subimport"]);
const HIDDEN_ENVIRONMENT = /\\begin\{(?:comment|verbatim)\}[\s\S]*?\\end\{(?:comment|verbatim)\}/.source;
const SWITCHED_OFF = /\\iffalse\b(?:(?!\\if|\\else\b)[\s\S])*?\\fi\b/.source;
/** In an address, % starts no comment. */
const LINK = /\\(?:href|url)\{[^{}]*\}/.source;
/** Escapes and comments are matched only so that nothing is looked for inside them. */
const TO_MASK = new RegExp(String.raw`(${HIDDEN_ENVIRONMENT}|${SWITCHED_OFF})|(${LINK})|\\begin\b|\\.|%.*`, "g");
/** Their first argument is not printed. */
const SETTINGS = new Set(["href", "vspace", "hspace", "textcolor", "color", "label", "raisebox", "includegraphics"]);

/** A file's tokens, without its comments and with the files that it reads in place. */
export function tokensOf(sources: Sources, file: string, readers: string[] = []): Token[] {
  const convert = (nodes: Node[]): Token[] => {
    const tokens = nodes.flatMap((node): Token[] => {
      const { start, end } = node.position ?? {};
      if (node.type === "comment" || !start || !end) return [];
      const children = node.type === "group" ? convert(node.content) : [];
      return [{ ...meaningOf(node), children, file, start: start.offset, end: end.offset }];
    });
    return joined(tokens, (name) => {
      const included = includedFile(sources, name);
      const chain = [...readers, file];
      return included && !chain.includes(included) ? tokensOf(sources, included, chain) : [];
    });
  };
  return convert(parseMinimal(masked(sources.files.get(file) ?? "")).content);
}

/** Keeps every offset. */
function masked(text: string): string {
  return text.replace(TO_MASK, (match, hidden, link) => {
    if (hidden) return " ".repeat(match.length);
    if (link) return match.replaceAll("%", "_");
    return match === "\\begin" ? `\\${BEGIN}` : match;
  });
}

function meaningOf(node: Node): Pick<Token, "kind" | "name"> {
  if (node.type === "macro") return { kind: "command", name: node.content };
  if (node.type === "group") return { kind: "group", name: "" };
  if (node.type === "whitespace" || node.type === "parbreak") return { kind: "space", name: " " };
  if (node.type === "string" || node.type === "verb") return { kind: "text", name: node.content };
  const math = node.type === "inlinemath" ? node.content : [];
  return { kind: "text", name: math.map((part) => (part.type === "string" ? part.content : "")).join("") };
}

/** Makes one token of \begin, \end or \input and the name that follows it. */
function joined(tokens: Token[], read: (name: string) => Token[]): Token[] {
  const result: Token[] = [];
  let next = 0;
  for (const [index, token] of tokens.entries()) {
    if (index < next) continue;
    const isEdge = token.name === BEGIN || token.name === "end";
    if (token.kind !== "command" || !(isEdge || INPUTS.has(token.name) || IMPORTS.has(token.name))) {
      result.push(token);
      continue;
    }
    const call = callAt(tokens, index, IMPORTS.has(token.name) ? 2 : 1);
    const isBare = token.name === "input" && call.groups.length === 0;
    next = isBare ? endOfWord(tokens, index + 2) : call.next;
    const name = literal(isBare ? tokens.slice(index + 1, next) : call.groups.flatMap((group) => group.children));
    const end = tokens[next - 1]?.end ?? token.end;
    if (isEdge) result.push({ ...token, kind: token.name === BEGIN ? "begin" : "end", name, end });
    else result.push({ ...token, kind: "input", children: read(name), end });
  }
  return result;
}

function endOfWord(tokens: Token[], from: number): number {
  let index = from;
  while (tokens[index]?.kind === "text") index++;
  return index;
}

export interface Call {
  options: Token[][];
  groups: Token[];
  /** The index of the first token that is not part of the call. */
  next: number;
}

/** The star, the bracketed options and up to `most` braced arguments that follow a token. */
export function callAt(tokens: Token[], index: number, most = Number.POSITIVE_INFINITY): Call {
  const call: Call = { options: [], groups: [], next: index + 1 };
  for (let at = index + 1; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.kind === "space") continue;
    if (token.kind === "group" && call.groups.length < most) call.groups.push(token);
    else if (isText(token, "[") && (most === 0 || call.groups.length < most)) {
      const close = tokens.findIndex((other, position) => position > at && isText(other, "]"));
      if (close === -1) break;
      call.options.push(tokens.slice(at + 1, close));
      at = close;
    } else if (!(isText(token, "*") && at === index + 1)) break;
    call.next = at + 1;
  }
  return call;
}

function isText(token: Token, text: string): boolean {
  return token.kind === "text" && token.name === text;
}

function literal(tokens: Token[]): string {
  return decoded(tokens.map((token) => token.name).join(""));
}

/** Roughly what the tokens print, leaving out any lists among them. */
export function textOf(tokens: Token[]): string {
  return decoded(printed(tokens)).replace(/\s+/g, " ");
}

function printed(tokens: Token[]): string {
  let text = "";
  for (let index = 0; index < tokens.length; index++) {
    const { kind, name, children } = tokens[index] as Token;
    if (kind === "group" || kind === "input")
      text += (tokens[index - 1]?.kind === "group" ? " " : "") + printed(children);
    else if (kind === "text" || kind === "space") text += name === "~" ? " " : name;
    else if (kind !== "command") text += " ";
    else if (SETTINGS.has(name)) index = callAt(tokens, index, 1).next - 1;
    else if (/^(?:[%&$#_ ]|(?:La)?TeX)$/.test(name)) text += name;
    else if (/^(?:\\|,|hfill|q?quad|newline|par)$/.test(name)) text += " ";
  }
  return text;
}

function decoded(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString("utf8").trim();
}

export function descendantsOf(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => [token, ...descendantsOf(token.children)]);
}
