import { linesOf, Outline, textOf } from "./outline";
import { nextFrame } from "./quiet";
import { queryAll } from "./tree";

const REVEALED_PASSWORD = "input[autocomplete*=password]:not([type=password])";
const ANSWERS = "input, textarea, select, [contenteditable]";
const BLANK_TEXT = { color: "transparent", webkitTextFillColor: "transparent" };

/** An animation restyles an element without touching the document, so the page's own code sees nothing. */
let covers: Animation[] = [];

function hide(element: Element, style: Keyframe): void {
  covers.push(element.animate([style, style], { duration: Number.POSITIVE_INFINITY }));
}

/** Hides passwords from a screenshot. Given lines, it hides those and every answer too. */
export async function cover(personalLines: string[] | undefined): Promise<void> {
  for (const password of queryAll(REVEALED_PASSWORD)) hide(password, BLANK_TEXT);
  if (!personalLines) return;
  for (const answer of queryAll(ANSWERS)) hide(answer, answer.matches("input, textarea") ? BLANK_TEXT : { opacity: 0 });
  const lines = linesOf(new Outline(document.documentElement).runs);
  const personal = lines.filter((line) => personalLines.some((text) => textOf(line).includes(text)));
  for (const { parent } of personal.flat()) hide(parent, { ...BLANK_TEXT, textShadow: "none" });
  // A frame from another site is drawn apart, and the picture would otherwise hold its last drawing.
  await nextFrame();
  await nextFrame();
}

export function uncover(): void {
  for (const animation of covers) animation.cancel();
  covers = [];
}
