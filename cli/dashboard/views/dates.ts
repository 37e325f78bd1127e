import { html } from "hono/html";
import { DAY_MS } from "../../../facts/time";
import type { Html } from "../context";

const DAYS_TOLD_RELATIVELY = 30;
const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** Counted by the user's own calendar, as in "tomorrow" or "3 days ago". */
export function dayFrom(now: Date, time: Date): string {
  const midnight = (date: Date): number => new Date(date).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(now)) / DAY_MS);
  return Math.abs(days) <= DAYS_TOLD_RELATIVELY ? RELATIVE.format(days, "day") : DAY.format(time);
}

export function ago(now: Date, iso: string): Html {
  const time = new Date(iso);
  return html`<time datetime="${iso}" title="${MOMENT.format(time)}">${dayFrom(now, time)}</time>`;
}

export function moment(iso: string): Html {
  return html`<time datetime="${iso}">${MOMENT.format(new Date(iso))}</time>`;
}
