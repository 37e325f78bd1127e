import type { Outline } from "../gate";
import { areEntries, areIndependent, foldLists, type Item, itemsOf, linesAt } from "./lists";
import type { MovableList } from "./reorder";
import { type Sources, texFilesOf } from "./sources";
import { callAt, descendantsOf, type Token, textOf, tokensOf } from "./tokens";
import { Vocabulary } from "./vocabulary";

export interface Structure {
  outline: Outline;
  lists: MovableList[];
}

export function structureOf(sources: Sources): Structure {
  const tokens = tokensOf(sources, sources.main);
  const styles = texFilesOf(sources).filter((file) => /\.(cls|sty)$/.test(file));
  const vocabulary = new Vocabulary([...styles.flatMap((file) => tokensOf(sources, file)), ...tokens]);
  const end = tokens.findIndex(({ kind, name }) => kind === "end" && name === "document");
  const reader = new Reader(vocabulary);
  reader.read(foldLists(end === -1 ? tokens : tokens.slice(0, end), vocabulary), { name: "", lists: 0 });
  return { outline: reader.outline, lists: [...reader.movable.values()] };
}

/** The document, or the item that a list hangs from. Lists are named after it, so that moving it renames none. */
interface Parent {
  name: string;
  lists: number;
}

class Reader {
  readonly outline: Outline = { sections: [], entries: [], bullets: [], tags: [] };
  /** By position, since a file may be read twice. */
  readonly movable = new Map<string, MovableList>();
  /** The section's heading, until something is printed under it. */
  private freshHeading: string | undefined;

  constructor(private readonly vocabulary: Vocabulary) {}

  read(tokens: Token[], parent: Parent): void {
    for (let index = 0; index < tokens.length; ) index = this.readAt(tokens, index, parent);
  }

  /** Returns the index to go on from. */
  private readAt(tokens: Token[], index: number, parent: Parent): number {
    const token = tokens[index] as Token;
    const role = this.vocabulary.roleOf(token)?.is;
    if (role === "section") {
      const { groups, next } = callAt(tokens, index, 1);
      this.freshHeading = textOf(groups);
      this.outline.sections.push(this.freshHeading);
      return next;
    }
    if (role === "line") {
      const { items, next } = linesAt(tokens, index, this.vocabulary);
      // A list that follows the last line details it, and would be left behind.
      const isDetailed = tokens.slice(next).find(({ kind }) => kind !== "space")?.kind === "list";
      this.readItems(items, !isDetailed, parent);
      if (items.length > 0) return next;
    }
    if (role === "entry" || role === "line") this.outline.entries.push(textOf(callAt(tokens, index).groups));
    if (role === "tag") this.outline.tags.push(textOf(callAt(tokens, index, 1).groups));
    if (token.kind === "list") {
      const { lead, items } = itemsOf(token, this.vocabulary);
      const heading = this.freshHeading;
      this.read(lead, parent);
      // A list's options are not printed, but an opening macro's arguments may be a job's heading.
      if (textOf(lead.slice(callAt([token, ...lead], 0, 0).next - 1)) === "") this.freshHeading = heading;
      this.readItems(items, token.name === "bullets", parent);
    } else if (token.kind === "text" && /^\p{L}{2}/u.test(token.name)) this.freshHeading = undefined;
    else this.read(token.children, parent);
    return index + 1;
  }

  private readItems(items: Item[], mayMove: boolean, parent: Parent): void {
    if (items.length === 0) return;
    const list = `${parent.name}/${++parent.lists}`;
    const isEntries = areEntries(items, this.freshHeading, this.vocabulary);
    this.freshHeading = undefined;
    // Entries under a bullet move with it, so they have no place in the order of the document's own.
    const isUnderBullet = parent.name !== "";
    for (const { text, tokens } of items) {
      if (isEntries && !isUnderBullet) {
        this.outline.entries.push(text);
        this.read(tokens.slice(1), parent);
      } else {
        this.outline.bullets.push({ list, text });
        this.read(tokens.slice(1), { name: `${list}/${text}`, lists: 0 });
      }
    }
    if (mayMove && !isEntries && areIndependent(items, this.vocabulary)) this.offer(items);
  }

  /** Bullets that a list reads from another file are ordered among themselves. */
  private offer(items: Item[]): void {
    for (const [file, inFile] of Map.groupBy(items, ({ marker }) => marker.file)) {
      const bullets = inFile.map(({ marker, tokens, text }) => {
        const details = descendantsOf(tokens).filter(({ kind }) => kind === "list");
        return {
          start: marker.start,
          end: (tokens.at(-1) ?? marker).end,
          text: [text, ...details.map(({ children }) => textOf(children))].join(" "),
        };
      });
      if (bullets.length > 1) this.movable.set(`${file}:${bullets[0]?.start}`, { file, bullets });
    }
  }
}
