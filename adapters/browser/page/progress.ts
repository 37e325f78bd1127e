import type { Progress } from "../../../core/ports/snapshot";
import { linesOf, type Outline, textOf } from "./outline";
import { closest } from "./tree";
import { STEP_COUNTER } from "./wording";

const CURRENT_STEP = [
  "[aria-current=step]",
  ":is(ol, [aria-label*=step i], [aria-label*=progress i], [aria-label*=section i], nav[aria-label*=application i]) [aria-current]:not([aria-current=false])",
  ":is([class*=step i], [class*=wizard i], [class*=progress i]) > :is(.active, .current, [class*=-active])",
].join(", ");

const BREADCRUMBS = "[aria-label*=breadcrumb i], [class*=breadcrumb i], [id*=breadcrumb i]";

/** The items of a page's list of steps, and which of them is showing. */
export interface StepList {
  items: Element[];
  current: Element;
}

export function findStepList(outline: Outline): StepList | undefined {
  const marked = outline.elements.find((element) => element.matches(CURRENT_STEP) && !closest(element, BREADCRUMBS));
  const current = closest(marked, "li") ?? marked;
  const items = [...(current?.parentElement?.children ?? [])].filter((step) => outline.textIn(step));
  return current && items.includes(current) && items.length > 1 ? { items, current } : undefined;
}

function fromStepList({ items, current }: StepList, outline: Outline): Progress {
  const step = items.indexOf(current) + 1;
  const nameOf = (each: Element): string => textOf(outline.runsIn(each).filter((run) => !run.concealed));
  return { step, of: items.length, ahead: items.slice(step).map(nameOf) };
}

/** Several different counters are a list of steps, and do not say which one this is. */
function fromCounter(outline: Outline): Progress | undefined {
  const lines = linesOf(outline.runs).map((line) => textOf(line));
  const counters = lines.filter((line) => line.length < 120).flatMap((line) => [...line.matchAll(STEP_COUNTER)]);
  const [first] = counters;
  if (!first || counters.some((other) => other[1] !== first[1])) return undefined;
  return { step: Number(first[1]), of: Number(first[2]), ahead: [] };
}

export function readProgress(outline: Outline, steps: StepList | undefined): Progress | undefined {
  const listed = steps && fromStepList(steps, outline);
  const counted = fromCounter(outline);
  // Where the two disagree, the one that puts the end nearer is the safe one to believe.
  if (listed && counted) return counted.of - counted.step < listed.of - listed.step ? counted : listed;
  return listed ?? counted;
}
