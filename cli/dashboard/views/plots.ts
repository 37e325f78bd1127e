import { html } from "hono/html";
import type { Html } from "../context";

// Widths are percentages and there is no viewBox, so that a plot stretches and its text keeps its size.

export interface Bar {
  label: string;
  /** The figure in words. */
  text: string;
  value: number;
  /** A stronger bar inside it. */
  part?: number;
}

export interface Column {
  label: string;
  text: string;
  /** `null` where there was nothing to measure. */
  value: number | "unknown" | null;
}

export interface Axis {
  top: number;
  format(value: number): string;
}

const ROW_HEIGHT = 44;
const PLOT = { top: 24, height: 140, foot: 26 };
/** As many labels as fit side by side on a phone. */
const MOST_LABELS = 4;
const MOST_FIGURES = 7;

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

function summaryOf(title: string, items: { label: string; text: string }[]): string {
  return `${title}. ${items.map(({ label, text }) => `${label}: ${text}`).join("; ")}.`;
}

/** Horizontal bars from zero, on one linear scale. */
export function barPlot(title: string, bars: Bar[]): Html {
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  const mark = (kind: string, value: number): Html | false =>
    value > 0 && html`<rect class="${kind}" y="22" height="12" rx="3" width="${percent(value / longest)}" />`;
  const rows = bars.map(
    ({ label, text, value, part = value }, index) => html`<g transform="translate(0 ${index * ROW_HEIGHT})">
      <text y="15">${label}</text>
      <text class="figure" x="100%" y="15" text-anchor="end">${text}</text>
      ${part < value && mark("whole", value)} ${mark("mark", part)}
    </g>`,
  );
  return html`<svg class="plot" role="img" aria-label="${summaryOf(title, bars)}" width="100%"
    height="${bars.length * ROW_HEIGHT}">${rows}</svg>`;
}

/** The least of 1, 2, 4, 6, 8 or 10 times a power of ten that holds the value, so that its half is round too. */
export function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= value) ?? 10);
}

/** Columns from zero. A gap is a dash and an unknown is an outline, so that neither looks like a zero. */
export function columnPlot(title: string, columns: Column[], { top, format }: Axis): Html {
  const floor = PLOT.top + PLOT.height;
  const slot = 1 / columns.length;
  const labelEvery = Math.ceil(columns.length / MOST_LABELS);
  const gridlines = [0, 0.5, 1].map((share) => {
    const y = floor - share * PLOT.height;
    return html`<line x1="15%" x2="100%" y1="${y}" y2="${y}" />
      <text class="tick" x="15%" dx="-6" y="${y + 4}" text-anchor="end">${format(top * share)}</text>`;
  });
  const marks = columns.map(({ label, text, value }, index) => {
    const fromEnd = columns.length - 1 - index;
    const [middle, width] = [(index + 0.5) * slot, Math.min(slot * 0.64, 0.16)];
    const height = value === "unknown" ? PLOT.height : Math.round((PLOT.height * (value ?? 0)) / top);
    const figure = value === null ? "–" : value === "unknown" ? "?" : format(value);
    const hasRoom = figure.length === 1 || columns.length <= MOST_FIGURES || fromEnd === 0;
    return html`<g>
      <title>${label}: ${text}</title>
      <rect class="${value === "unknown" ? "unknown" : "mark"}" x="${percent(middle - width / 2)}" y="${floor - height}"
        width="${percent(width)}" height="${height}" rx="3" />
      ${hasRoom && html`<text class="value" x="${percent(middle)}" y="${floor - height - 6}">${figure}</text>`}
      ${fromEnd % labelEvery === 0 && html`<text class="tick date" x="${percent(middle)}" y="${floor + 18}">${label}</text>`}
    </g>`;
  });
  return html`<svg class="plot" role="img" aria-label="${summaryOf(title, columns)}" width="100%"
    height="${floor + PLOT.foot}">${gridlines}<svg x="15%" width="85%">${marks}</svg></svg>`;
}
