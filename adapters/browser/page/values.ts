import { PASSWORD_MASK } from "../../../core/ports/snapshot";
import { isComplaint } from "./complaints";
import type { Group } from "./groups";
import type { Names } from "./names";
import { linesOf, type Outline, type Run, textOf } from "./outline";
import { closest, lineage, tidy } from "./tree";
import { DATE_PARTS, FILE_NAME, PROMPT } from "./wording";

export interface Held {
  value: string[];
  /** The page text that shows the value, which is no part of the question. */
  runs: Run[];
}

const CHOSEN =
  ":checked, [aria-checked=true], [aria-pressed=true], [aria-selected=true], [data-state=on], [data-state=checked]";
const STATES_ITSELF = "input, [aria-checked], [aria-pressed]";
const NOT_A_VALUE = "[class*=placeholder i], [id*=placeholder i], [data-placeholder], [aria-live], label, legend";

/** The class that a row of plain buttons shared before any was pressed. */
const restingClass = new WeakMap<Element, string>();

export function chosenAmong(members: Element[]): Element[] {
  if (members.some((member) => member.matches(STATES_ITSELF))) return members.filter((each) => each.matches(CHOSEN));
  // Plain buttons show the answer by their looks alone.
  if (members.every((member) => member.className === members[0]?.className)) {
    for (const member of members) restingClass.set(member, member.className);
    return members.filter((member) => member.matches(CHOSEN));
  }
  const fewest = Math.min(...members.map((member) => member.classList.length));
  const marked = members.filter((member) => /(?<!in|un)(active|selected|checked)/i.test(member.className));
  const changed = members.filter((member) => (restingClass.get(member) ?? member.className) !== member.className);
  const dressed = members.filter((member) => member.classList.length > fewest);
  return [marked, changed, dressed].find((found) => found.length === 1) ?? [];
}

export function isBlankOption(option: HTMLOptionElement): boolean {
  const text = tidy(option.text);
  const namesDatePart = Object.values(DATE_PARTS).some((part) => part.test(text));
  return (
    !text || (option.index === 0 && (option.value === "" || option.disabled || PROMPT.test(text) || namesDatePart))
  );
}

function typedIn(element: Element): string {
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value.trim();
  return element instanceof HTMLElement ? element.innerText.trim() : "";
}

function hasEdge(element: Element, pseudo?: string): boolean {
  const style = getComputedStyle(element, pseudo);
  return Number.parseFloat(style.borderBottomWidth) > 0 || style.boxShadow !== "none";
}

/** The line around a box may be its own, or that of a decoration laid over it. */
function isOutlined(box: Element): boolean {
  const covers = (child: Element): boolean =>
    getComputedStyle(child).position === "absolute" &&
    child.matches("[aria-hidden=true], :empty") &&
    Math.abs(child.clientWidth - box.clientWidth) < 8;
  return hasEdge(box) || hasEdge(box, "::before") || [...box.children].some((child) => covers(child) && hasEdge(child));
}

/** The box that a list widget draws around its input and its chosen values. */
export function frameOf(element: Element): Element {
  const around = lineage(element)
    .take(5)
    .filter((ancestor) => ancestor.querySelectorAll("input:not([type=hidden], [aria-hidden]), select").length <= 1);
  return around.find(isOutlined) ?? element;
}

export function valuesInFrame(frame: Element, outline: Outline): string[] {
  const isValue = (run: Run): boolean => {
    const excluded = closest(run.parent, NOT_A_VALUE);
    if (run.concealed || (excluded && outline.holds(frame, excluded))) return false;
    return /[\p{L}\d,]/u.test(run.text) && !isComplaint(run);
  };
  const lines = linesOf(outline.runsIn(frame).filter(isValue));
  return lines.map((line) => textOf(line)).filter((text) => !PROMPT.test(text));
}

function shownInFrame(element: Element, outline: Outline, wrappers: Element[]): Held {
  const drawn = element.matches("input") ? frameOf(element) : element;
  const frame = wrappers.includes(drawn) ? drawn : element;
  const typed = element.matches("input") && !PROMPT.test(typedIn(element)) ? [typedIn(element)] : [];
  return { value: [...valuesInFrame(frame, outline), ...typed], runs: outline.runsIn(frame) };
}

export function datePartValue(member: Element): number {
  if (!(member instanceof HTMLSelectElement)) {
    // A part that still shows "mm" may announce today's month as its value.
    const isBlank = Object.values(DATE_PARTS).some((part) => part.test(typedIn(member)));
    return isBlank ? 0 : Number(member.getAttribute("aria-valuenow") ?? typedIn(member));
  }
  const [option] = member.selectedOptions;
  if (!option || isBlankOption(option)) return 0;
  return Number(option.text) || [...member.options].filter((each) => !isBlankOption(each)).indexOf(option) + 1;
}

function segmentedValue({ members, parts = [] }: Group): string {
  const numbers = new Map(members.map((member, index) => [parts[index], datePartValue(member) || 0]));
  if ([...numbers.values()].every((number) => number === 0)) return "";
  const present = (["year", "month", "day"] as const).filter((part) => numbers.has(part));
  return present.map((part) => String(numbers.get(part)).padStart(2, "0")).join("-");
}

/** A site that uploads at once empties its input, and shows the file's name instead. */
function attachedFiles(element: Element, outline: Outline, wrappers: Element[]): Held {
  const runs = outline.runsIn(wrappers.at(-1) ?? element).filter((run) => !run.concealed && run.text.match(FILE_NAME));
  const shown = runs.filter((run) => !/\b(e\.g|example|ex)\b/i.test(run.text) && !isComplaint(run));
  const picked = element instanceof HTMLInputElement ? [...(element.files ?? [])].map((file) => file.name) : [];
  return { value: picked.length > 0 ? picked : shown.flatMap((run) => run.text.match(FILE_NAME) ?? []), runs };
}

export function heldBy(group: Group, outline: Outline, names: Names, wrappers: Element[]): Held {
  const [element] = group.members;
  const plain = (...value: string[]): Held => ({ value: value.filter(Boolean), runs: [] });
  if (group.widget === "segmented-date") return plain(segmentedValue(group));
  if (element instanceof HTMLSelectElement) {
    return plain(...[...element.selectedOptions].filter((each) => !isBlankOption(each)).map(({ text }) => tidy(text)));
  }
  switch (group.widget) {
    case "password":
      return plain(typedIn(element) && PASSWORD_MASK);
    case "split-text":
      return plain(group.members.map(typedIn).join(""));
    case "checkbox":
      return plain(element.matches(CHOSEN) ? "Yes" : "");
    case "choices":
      return plain(...chosenAmong(group.members).map((member) => names.ofChoice(member).text));
    case "custom-select":
    case "combobox":
      return shownInFrame(element, outline, wrappers);
    case "upload":
      return attachedFiles(element, outline, wrappers);
    default: {
      const text = typedIn(element);
      // An input mask shows its slots while it is empty.
      return plain(/^[\s_()/+.-]*$/.test(text) ? "" : text);
    }
  }
}
