import type { Sources } from "./sources";

/** Bullets that may change places, in the order of their file. A bullet's span and text take in its nested lists. */
export interface MovableList {
  file: string;
  bullets: { start: number; end: number; text: string }[];
}

/** Moves the source's own characters and adds none. `orderOf` gives the bullets' indices in their new order. */
export function reordered(sources: Sources, lists: MovableList[], orderOf: (bullets: string[]) => number[]): Sources {
  const files = new Map(sources.files);
  // A list keeps its length when reordered, so with the inner ones done first every offset stays true.
  for (const { file, bullets } of lists.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const text = files.get(file) ?? "";
    const pieces = bullets.map(({ start, end }) => text.slice(start, end));
    const moved = orderOf(bullets.map((bullet) => bullet.text)).map((index) => pieces[index]);
    const filled = bullets.map(({ start }, place) => text.slice(bullets[place - 1]?.end ?? 0, start) + moved[place]);
    files.set(file, filled.join("") + text.slice(bullets.at(-1)?.end));
  }
  return { ...sources, files };
}

function lengthOf({ bullets }: MovableList): number {
  return (bullets.at(-1)?.end ?? 0) - (bullets[0]?.start ?? 0);
}
