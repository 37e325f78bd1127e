import { linesOf, type Outline, type Run, textOf } from "./outline";
import { closest, lineage, referenced, tidy } from "./tree";

/** Words that name something, with the page text that they came from. */
export interface Wording {
  text: string;
  runs: Run[];
}

export const NO_WORDS: Wording = { text: "", runs: [] };

const LIST = "[role=combobox], [role=listbox]";
const PRESSED = "a, button, [role=button]";

/** A label may hold a neighbour's list, or an upload's own button. Their words count only where it has no others. */
function withoutWidgets(runs: Run[], element: Element): Run[] {
  const widgets = element.matches("[type=file]") ? PRESSED : LIST;
  const rest = runs.filter((run) => !closest(run.parent, widgets));
  return /\p{L}/u.test(textOf(rest)) ? rest : runs;
}

export function wordingOf(runs: Run[]): Wording {
  return { text: textOf(runs), runs };
}

export function attributeWording(element: Element, attribute: string): Wording {
  return { text: tidy(element.getAttribute(attribute)), runs: [] };
}

/** The names that markup gives to inputs and groups outright. */
export class Names {
  /** Asking each input for its `labels` would search the whole page each time. */
  private readonly labels = new Map<Element, HTMLLabelElement[]>();

  constructor(private readonly outline: Outline) {
    for (const label of outline.elements) {
      if (!(label instanceof HTMLLabelElement) || !label.control) continue;
      this.labels.set(label.control, [...this.labelsOf(label.control), label]);
    }
  }

  labelsOf(element: Element): HTMLLabelElement[] {
    return this.labels.get(element) ?? [];
  }

  /** Some widgets list themselves or their value among their labels, which would rename them with every answer. */
  labelledBy(element: Element): Wording {
    const { outline } = this;
    const sources = referenced(element, "aria-labelledby").filter((source) => !outline.holds(element, source));
    const drawn = wordingOf(
      withoutWidgets(
        sources.flatMap((source) => outline.runsIn(source)),
        element,
      ),
    );
    if (drawn.text) return drawn;
    const hidden = sources.filter((source) => !outline.has(source));
    return { text: tidy(hidden.map((source) => source.textContent).join(" ")), runs: [] };
  }

  /** A label that wraps a field also wraps its value and its errors, so only what comes first is its name. */
  labelled(element: Element): Wording {
    const { outline } = this;
    const runs = this.labelsOf(element).map((label) => {
      const before = outline.holds(label, element) ? outline.runsBefore(element, label) : [];
      return before.length > 0 ? before : outline.runsIn(label);
    });
    return wordingOf(withoutWidgets(runs.find((found) => found.length > 0) ?? [], element));
  }

  ofGroup(group: Element): Wording {
    const legend = group.querySelector(":scope > legend");
    const candidates = [
      this.labelledBy(group),
      legend ? wordingOf(this.outline.runsIn(legend)) : NO_WORDS,
      attributeWording(group, "aria-label"),
    ];
    return candidates.find(({ text }) => text) ?? NO_WORDS;
  }

  /** The words of one radio button, checkbox or toggle. */
  ofChoice(element: Element): Wording {
    const { outline } = this;
    const labels = this.labelsOf(element).map((label) => outline.runsIn(label));
    const candidates = [
      wordingOf(outline.runsIn(element)),
      // A group's question is sometimes a label for its first choice, so the last label is the choice's own.
      wordingOf(labels.findLast((runs) => runs.length > 0) ?? []),
      this.labelledBy(element),
      attributeWording(element, "aria-label"),
    ];
    // A dot or a tick that marks the chosen one is no name.
    return candidates.find(({ text }) => /[\p{L}\d]/u.test(text)) ?? this.beside(element);
  }

  private beside(element: Element): Wording {
    const { outline } = this;
    for (const ancestor of lineage(element).drop(1).take(3)) {
      const inputs = outline.within(ancestor).filter((inner) => inner.matches("input:not([type=hidden]), select"));
      const next = inputs[inputs.indexOf(element) + 1];
      const end = next ? outline.span(next).firstRun : outline.span(ancestor).endRun;
      const [after] = linesOf(outline.runs.slice(outline.span(element).endRun, end));
      if (after) return wordingOf(after);
      if (inputs.length > 1) break;
      const before = linesOf(outline.runsBefore(element, ancestor)).at(-1);
      if (before && ancestor.matches("tr, li, p")) return wordingOf(before);
    }
    return NO_WORDS;
  }
}
