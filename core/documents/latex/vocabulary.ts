import { callAt, descendantsOf, type Token } from "./tokens";

/** Only `bullets` may be reordered. */
export type ListStyle = "bullets" | "ordered";

export type Role =
  | { is: "section" | "entry" | "tag" | "item" | "close" }
  /** A bullet that needs no list around it, as in moderncv. */
  | { is: "line" }
  /** A `wrapper` takes its items as an argument. */
  | { is: "open" | "wrapper"; style: ListStyle };

const USUAL_COMMANDS = {
  section: ["section", "cvsection"],
  entry: ["subsection", "cvsubsection", "cventry", "cvevent", "cvhonor", "resumeSubheading", "resumeProjectHeading"],
  tag: ["cvtag", "skilltag", "chip", "badge", "pill"],
  item: ["item"],
  line: ["cvlistitem", "cvitem", "cvline"],
} as const;
const USUAL_LISTS = {
  bullets: ["itemize", "itemize*", "compactitem", "asparaitem", "cvitems", "tightemize", "list"],
  ordered: ["enumerate", "enumerate*", "compactenum", "etaremune", "description", "thebibliography"],
} as const;
const DEFINES_COMMAND = /^(?:(?:re)?newcommand|providecommand|DeclareRobustCommand|\w+DocumentCommand|[egx]?def)$/;
const DEFINES_ENVIRONMENT = /^(?:(?:re)?newenvironment|\w+DocumentEnvironment)$/;
/** A title, a place and a date: more parts than a bullet has. */
const ENTRY_ARGUMENTS = 3;

interface Definition {
  defines: "command" | "environment" | "list";
  name: string;
  body: Token[];
  next: number;
}

/** What a resume's commands and environments do, from the usual classes and from its own definitions. */
export class Vocabulary {
  private readonly commands = new Map<string, Role>();
  private readonly lists = new Map<string, ListStyle>();

  constructor(tokens: Token[]) {
    for (const [is, names] of Object.entries(USUAL_COMMANDS)) {
      for (const name of names) this.commands.set(name, { is } as Role);
    }
    for (const [style, names] of Object.entries(USUAL_LISTS)) {
      for (const name of names) this.lists.set(name, style as ListStyle);
    }
    const definitions = definitionsIn(tokens);
    // A macro may use one that is defined after it.
    let known: number;
    do {
      known = this.commands.size + this.lists.size;
      for (const definition of definitions) this.learn(definition);
    } while (this.commands.size + this.lists.size > known);
  }

  roleOf({ kind, name }: Token): Role | undefined {
    if (kind === "command") return this.commands.get(name);
    const style = this.lists.get(name);
    if (kind === "begin" && style) return { is: "open", style };
    return kind === "end" && style ? { is: "close" } : undefined;
  }

  private learn({ defines, name, body }: Definition): void {
    if (defines === "command") {
      const role = this.commands.get(name) ?? this.roleOfBody(body);
      if (role) this.commands.set(name, role);
    } else if (defines === "list") {
      this.lists.set(name, body[0]?.name === "itemize" ? "bullets" : "ordered");
    } else if (!this.lists.has(name)) {
      const role = this.roleOfBody(body);
      if (role?.is === "open") this.lists.set(name, role.style);
    }
  }

  private roleOfBody(body: Token[]): Role | undefined {
    const tokens = descendantsOf(body);
    const roles = tokens.flatMap((token) => this.roleOf(token) ?? []);
    const count = (is: Role["is"]): number => roles.filter((role) => role.is === is).length;
    const opening = roles.findLast((role) => role.is === "open");
    const isEntry = count("entry") > 0 || tokens.some(setsInColumns) || argumentsUsedBy(tokens) >= ENTRY_ARGUMENTS;
    if (count("open") > count("close")) return opening;
    if (count("close") > count("open")) return { is: "close" };
    if (count("section") > 0) return { is: "section" };
    if (opening && "style" in opening && count("item") === 0) return { is: "wrapper", style: opening.style };
    if (isEntry && argumentsUsedBy(tokens) > 0) return { is: "entry" };
    if (count("item") > 0) return { is: opening ? "line" : "item" };
    if (tokens.some((token) => token.name === "cvlistitem")) return { is: "line" };
    const isBoxed = tokens.some((token) => /^(?:f?colorbox|fbox|tcbox|tikz)$/.test(token.name));
    return count("tag") > 0 || (isBoxed && argumentsUsedBy(tokens) === 1) ? { is: "tag" } : undefined;
  }
}

/** A date pushed to the margin is how an entry's heading is set. */
export function setsInColumns({ kind, name }: Token): boolean {
  return (kind === "command" && name === "hfill") || (kind === "begin" && name.startsWith("tabular"));
}

function argumentsUsedBy(tokens: Token[]): number {
  const numbers = tokens.map((token, index) => (tokens[index - 1]?.name === "#" ? Number(token.name[0]) || 0 : 0));
  return Math.max(0, ...numbers);
}

function definitionsIn(tokens: Token[]): Definition[] {
  return tokens.flatMap((token, index) => definitionAt(tokens, index) ?? definitionsIn(token.children));
}

export function definitionAt(tokens: Token[], index: number): Definition | undefined {
  const { kind, name: definer } = tokens[index] as Token;
  if (kind !== "command") return undefined;
  const isCommand = DEFINES_COMMAND.test(definer);
  if (!isCommand && !DEFINES_ENVIRONMENT.test(definer) && definer !== "newlist") return undefined;
  const at = tokens.findIndex((token, position) => position > index && ["group", "command"].includes(token.kind));
  const named = tokens[at];
  if (!named) return undefined;
  const name = named.kind === "group" ? named.children.map((token) => token.name).join("") : named.name;
  // The \NewDocument... family lists its arguments in a group before the body.
  const skipped = definer.includes("Document") ? 1 : 0;
  const beforeBody = definer.endsWith("def")
    ? tokens.findIndex((token, position) => position > at && token.kind === "group") - 1
    : at;
  if (beforeBody < at) return undefined;
  const { groups, next } = callAt(tokens, beforeBody, skipped + (isCommand ? 1 : 2));
  const body = groups[skipped]?.children ?? [];
  if (definer === "newlist") return { defines: "list", name, body, next };
  return { defines: isCommand ? "command" : "environment", name: name.trim(), body, next };
}
