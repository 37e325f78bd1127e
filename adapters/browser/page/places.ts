import type { Overlay, Placed } from "../../../core/ports/snapshot";
import { GROUPING } from "./groups";
import type { Layout } from "./layout";
import type { Names } from "./names";
import type { Outline } from "./outline";
import { HEADING, withoutMarks } from "./questions";
import { idOf } from "./refs";
import { closest, lineage } from "./tree";
import { isVisible } from "./visibility";

const DIALOG = "dialog, [role=dialog], [role=alertdialog]";
const NAMED_PART = `${GROUPING}, ${DIALOG}, section, [role=region]`;
const OVERLAY_TEXT = 1_500;
/** With this much text under it and no field, a heading is about that text and not about a form further down. */
const PROSE_RUNS = 6;

const LANDMARKS: [NonNullable<Placed["landmark"]>, string][] = [
  ["search", "search, [role=search]"],
  ["navigation", "nav, [role=navigation]"],
  ["header", "header, [role=banner]"],
  ["footer", "footer, [role=contentinfo]"],
];

interface Title {
  name: string;
  /** 0 for a named group, which no heading inside it ends. */
  level: number;
  endOrder: number;
}

/** Says which form, section, landmark and overlay an element stands in. */
export class Places {
  private readonly trails: string[][] = [];
  private readonly overlaysMet = new Map<Element, Overlay>();

  constructor(
    private readonly outline: Outline,
    private readonly names: Names,
    private readonly layout: Layout,
  ) {
    let open: Title[] = [];
    let trail: string[] = [];
    for (const [order, element] of outline.elements.entries()) {
      const title = this.titleAt(element);
      if (title || open.some(({ endOrder }) => endOrder <= order)) {
        open = open.filter(({ endOrder }) => endOrder > order);
        while (title?.level && (open.at(-1)?.level ?? 0) >= title.level) open.pop();
        if (title) open.push(title);
        trail = [...new Set(open.map(({ name }) => name))];
      }
      this.trails.push(trail);
    }
  }

  get overlays(): Overlay[] {
    return [...this.overlaysMet.values()];
  }

  trailOf(element: Element): string[] {
    return this.trails[this.outline.span(element).order] ?? [];
  }

  of(element: Element): Omit<Placed, "ref" | "disabled"> {
    const { order } = this.outline.span(element);
    const owner = "form" in element && element.form instanceof HTMLFormElement ? element.form : undefined;
    return {
      form: idOf(owner ?? closest(element, "form") ?? document.documentElement),
      trail: this.trailOf(element),
      landmark: this.landmarkOf(element),
      overlay: this.overlayOf(element)?.id,
      order,
    };
  }

  private titleAt(element: Element): Title | undefined {
    const { outline } = this;
    const isHeading = element.matches(HEADING);
    if (!isHeading && !element.matches(NAMED_PART)) return undefined;
    const name = withoutMarks(isHeading ? outline.textIn(element) : this.names.ofGroup(element).text);
    if (!name) return undefined;
    if (!isHeading) return { name, level: 0, endOrder: outline.span(element).endOrder };
    const level = Number(element.getAttribute("aria-level") ?? element.localName[1]) || 2;
    const scope = lineage(element)
      .drop(1)
      .find(
        (ancestor) =>
          this.layout.holdsField(ancestor) ||
          ancestor.matches(NAMED_PART) ||
          outline.span(ancestor).endRun - outline.span(element).endRun > PROSE_RUNS,
      );
    return { name, level, endOrder: outline.span(scope ?? document.documentElement).endOrder };
  }

  /** A header or footer inside the page's content belongs to that content. */
  private landmarkOf(element: Element): Placed["landmark"] {
    for (const [landmark, selector] of LANDMARKS) {
      const found = closest(element, selector);
      const isContent = landmark === "header" || landmark === "footer";
      if (found && !(isContent && closest(found, `main, article, section, form, ${DIALOG}`))) return landmark;
    }
    return undefined;
  }

  private overlayOf(element: Element): Overlay | undefined {
    const { outline } = this;
    const holder = closest(element, DIALOG) ?? lineage(element).find((ancestor) => outline.floating.has(ancestor));
    if (!holder) return undefined;
    const overlay = this.overlaysMet.get(holder) ?? {
      id: idOf(holder),
      text: outline.textIn(holder).slice(0, OVERLAY_TEXT),
      modal: this.isModal(holder),
    };
    this.overlaysMet.set(holder, overlay);
    return overlay;
  }

  /** What a dialog says of itself counts for less than whether it floats over the page. */
  private isModal(holder: Element): boolean {
    if (holder.matches(":modal")) return true;
    const layer = [...lineage(holder)].findLast((ancestor) => this.outline.floating.has(ancestor));
    if (!layer || !isVisible(holder)) return false;
    const { width, height } = layer.getBoundingClientRect();
    const coversPage = width > innerWidth * 0.9 && height > innerHeight * 0.9;
    return holder.matches("[aria-modal=true]") || (coversPage && getComputedStyle(layer).pointerEvents !== "none");
  }
}
