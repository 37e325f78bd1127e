import { isComplaint } from "./complaints";
import { GROUPING, type Group } from "./groups";
import { BUTTON } from "./inputs";
import type { Layout } from "./layout";
import { attributeWording, type Names, NO_WORDS, type Wording, wordingOf } from "./names";
import { linesOf, type Outline, type Run, textOf } from "./outline";
import { closest, lineage, tidy } from "./tree";
import {
  BARE_UPLOAD,
  ENDS_IN_REQUIRED,
  NAME_PART,
  OPTIONAL_MARK,
  PROMPT,
  REQUIRED_MARK,
  SIZE_LIMIT,
  STAR,
  UPLOAD,
} from "./wording";

export interface Asked extends Wording {
  /** Other lines between the question and the field. */
  notes: string[];
  markedRequired: boolean;
  markedOptional: boolean;
}

export const HEADING = "h1, h2, h3, h4, h5, h6, [role=heading]";
/** A lone box with a name this short, such as "I agree", needs the question above it to mean anything. */
const SHORT_BOX_NAME = 22;

export function withoutMarks(text: string): string {
  const bare = text.replace(REQUIRED_MARK, "").replace(OPTIONAL_MARK, "").split(STAR).join(" ");
  return tidy(bare.replace(/\(\s*\)/g, "")).replace(/\s*:$/, "");
}

/** An upload's input is often parked among links and tabs, of which only one that offers to upload speaks for it. */
function leadsElsewhere({ widget }: Group, line: Run[]): boolean {
  if (widget !== "upload" || UPLOAD.test(textOf(line))) return false;
  return line.every((run) => closest(run.parent, "a, [role=link], [role=tab]"));
}

/** Finds the words that ask a field's question, as a person would: its label, or else the text before it. */
export class Questions {
  constructor(
    private readonly outline: Outline,
    private readonly names: Names,
    private readonly layout: Layout,
  ) {}

  of(group: Group, value: string[], valueRuns: Run[]): Asked {
    const lines = this.linesBefore(group, valueRuns);
    const passed: Wording[] = [];
    let found = NO_WORDS;
    for (const candidate of this.candidates(group, value, lines)) {
      passed.push(candidate);
      if (!this.saysNothing(group, withoutMarks(candidate.text))) {
        found = candidate;
        break;
      }
    }
    if (!found.text) found = passed.find(({ text }) => withoutMarks(text)) ?? NO_WORDS;
    const spoken = found.runs.filter((run) => !REQUIRED_MARK.test(tidy(run.text)));
    const text = withoutMarks(spoken.length > 0 ? textOf(spoken) : found.text);
    const others = lines.map((line) => textOf(line)).filter((line) => !found.text.includes(line));
    const drawn = [...found.runs, ...this.captionInstead(group, found)];
    const marks = [...passed.map((each) => each.text), ...drawn.map((run) => tidy(run.text))];
    const starLines = others.filter((line) => !withoutMarks(line));
    return {
      text,
      runs: found.runs,
      notes: others.filter((line) => withoutMarks(line) && !withoutMarks(line).includes(text)),
      markedRequired: [...marks, ...starLines].some((mark) => STAR.test(mark) || REQUIRED_MARK.test(mark)),
      markedOptional: marks.some((mark) => OPTIONAL_MARK.test(mark)),
    };
  }

  private *candidates(group: Group, value: string[], lines: Run[][]): Generator<Wording> {
    const { names } = this;
    const [element] = group.members;
    const named = this.layout
      .wrappers(group)
      .filter((wrapper) => wrapper.matches(GROUPING))
      .map((wrapper) => names.ofGroup(wrapper));
    if (group.widget === "checkbox") yield this.ofLoneBox(element, named, lines);
    const single = group.widget !== "choices" && group.widget !== "segmented-date";
    if (single) {
      yield names.labelledBy(element);
      yield names.labelled(element);
      yield this.withoutValue(attributeWording(element, "aria-label"), value);
    }
    yield* named;
    yield this.likeliest(lines);
    if (group.widget === "upload") yield this.headingOver(group);
    const placeholder = attributeWording(element, "placeholder");
    const loose = this.looseLine(group);
    // Where placeholders do the labelling, the text above the first field is a heading or an introduction.
    const looseIsLabel = loose.runs.some((run) => closest(run.parent, "label, td, th, dt"));
    yield* looseIsLabel ? [loose, placeholder] : [placeholder, loose];
    yield attributeWording(element, "title");
    yield this.columnHeader(element);
    yield wordingOf(this.layout.wrappers(group).flatMap((wrapper) => linesOf(this.outline.runsIn(wrapper)))[0] ?? []);
  }

  /** Where only a screen reader meets "First" and "Last", the eye reads their group's caption, and its star. */
  private captionInstead({ members: [element] }: Group, own: Wording): Run[] {
    const grouping = closest(element, GROUPING);
    const isUnseen = own.runs.every((run) => run.concealed);
    return grouping && isUnseen && NAME_PART.test(own.text) ? this.names.ofGroup(grouping).runs : [];
  }

  /** A hidden file input may come first in its box, with the heading drawn over it. */
  private headingOver(group: Group): Wording {
    const runs = this.layout
      .wrappers(group)
      .slice(0, 2)
      .flatMap((wrapper) => this.outline.runsIn(wrapper));
    const heading = closest(runs[0]?.parent, HEADING);
    return heading ? wordingOf(this.outline.runsIn(heading)) : NO_WORDS;
  }

  private saysNothing(group: Group, text: string): boolean {
    if (group.widget === "upload") return BARE_UPLOAD.test(text.replace(SIZE_LIMIT, ""));
    return !/\p{L}/u.test(text) || (text.split(" ").length <= 3 && PROMPT.test(text) && !this.namesTopic(text));
  }

  /** "Select country" names its topic, and "Select one" does not. */
  private namesTopic(text: string): boolean {
    return /^(select|choose|search) (a |an |your |for )?(?!one|option|all|an? )\p{L}{4,}/iu.test(text);
  }

  private ofLoneBox(box: Element, named: Wording[], lines: Run[][]): Wording {
    const own = this.names.ofChoice(box);
    if (withoutMarks(own.text).length > SHORT_BOX_NAME) return own;
    const prose = lines.filter((line) => !line.some((run) => own.runs.includes(run) || closest(run.parent, HEADING)));
    const above = named.find(({ text }) => text) ?? wordingOf(prose.flat());
    return { text: tidy(`${above.text} ${own.text}`), runs: above.runs.length > 0 ? [...above.runs, ...own.runs] : [] };
  }

  private withoutValue({ text }: Wording, value: string[]): Wording {
    const required = ENDS_IN_REQUIRED.test(text) && !text.endsWith("?");
    let name = required ? text.replace(ENDS_IN_REQUIRED, "") : text;
    for (const shown of value) if (name.endsWith(shown)) name = name.slice(0, -shown.length);
    return { text: tidy(`${name}${required ? " *" : ""}`), runs: [] };
  }

  /** The lines above a field, in the smallest of its own wrappers that has any. */
  private linesBefore(group: Group, valueRuns: Run[]): Run[][] {
    const { outline, names } = this;
    const [first] = group.members;
    const skipped = new Set([...valueRuns, ...(group.widget === "choices" ? names.ofChoice(first).runs : [])]);
    for (const wrapper of this.layout.wrappers(group)) {
      const runs = outline
        .runsBefore(first, wrapper)
        .filter((run) => !skipped.has(run) && !run.concealed && !closest(run.parent, BUTTON) && !isComplaint(run));
      const lines = linesOf(runs).filter((line) => !leadsElsewhere(group, line));
      if (lines.some((line) => !this.saysNothing(group, withoutMarks(textOf(line))))) {
        return lines.filter((line) => STAR.test(textOf(line)) || !this.saysNothing(group, textOf(line))).slice(-6);
      }
    }
    return [];
  }

  private likeliest(lines: Run[][]): Wording {
    const worded = lines.filter((line) => withoutMarks(textOf(line)));
    const inside =
      (selector: string): ((line: Run[]) => boolean) =>
      (line) =>
        line.some((run) => closest(run.parent, selector));
    const prose = worded.filter((line) => !inside(HEADING)(line));
    const line =
      worded.find(inside("label, legend")) ??
      worded.find((each) => STAR.test(textOf(each)) && !/^\W*[*✱]/.test(textOf(each))) ??
      prose.find((each) => textOf(each).endsWith("?")) ??
      (prose.length > 0 && worded.length > 2 ? prose[0] : worded[0]);
    return wordingOf(line ?? []);
  }

  /** In flat markup a field has no wrapper, and its question is the last line since the field before. */
  private looseLine(group: Group): Wording {
    const { outline, names } = this;
    const [first] = group.members;
    const start = Math.max(this.layout.firstRunFor(group), outline.span(first).firstRun - 30);
    const runs = outline.runs.slice(start, outline.span(first).firstRun).filter((run) => {
      const label = closest(run.parent, "label");
      const spokenFor = label instanceof HTMLLabelElement && label.control && label.control !== first;
      const isChoice = group.widget === "choices" && names.ofChoice(first).runs.includes(run);
      return !spokenFor && !isChoice && !run.concealed && !closest(run.parent, BUTTON) && !isComplaint(run);
    });
    const lines = linesOf(runs).filter((line) => !leadsElsewhere(group, line));
    const last = lines.findLastIndex((line) => withoutMarks(textOf(line)));
    const labelAt = lines.findLastIndex((line) => line.some((run) => closest(run.parent, "label")));
    if (last < 0 || this.columnHeader(first).text) return NO_WORDS;
    return wordingOf(labelAt >= 0 && labelAt < last ? (lines[labelAt] ?? []) : lines.slice(last).flat());
  }

  /** The cell above, where a table has a row of labels over rows of fields. */
  private columnHeader(element: Element): Wording {
    const cell = lineage(element)
      .take(4)
      .find((ancestor) => ancestor instanceof HTMLTableCellElement);
    const before = cell?.previousElementSibling;
    if (!cell || (before && !this.layout.holdsField(before) && this.outline.textIn(before).length > 2)) return NO_WORDS;
    const rows = [...(cell.closest("table")?.rows ?? [])].slice(0, cell.closest("tr")?.rowIndex);
    const above = rows.findLast((row) => !this.layout.holdsField(row));
    const header = above?.cells.length === cell.parentElement?.children.length && above?.cells[cell.cellIndex];
    return header ? wordingOf(this.outline.runsIn(header)) : NO_WORDS;
  }
}
