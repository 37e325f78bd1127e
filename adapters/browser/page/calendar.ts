// A calendar that a field has opened, read as a person reads it: a month and a year above a grid of day numbers.
import { fold } from "../../../facts/text";
import { Outline } from "./outline";
import { closest, lineage, queryAll } from "./tree";
import { isVisible } from "./visibility";

export type Direction = "back" | "forward";

interface Calendar {
  panel: Element;
  /** The shown month's own days, without those of its neighbours. */
  days: Element[];
}

const TURNS: Record<Direction, RegExp> = {
  back: /prev|anterior|zurück|vorherig|précédent|^[‹<«←]$/i,
  forward: /next|pr[óo]xim|siguiente|weiter|nächst|suivant|^[›>»→]$/i,
};
const LONGER_TURN = /year|decade|super|\bano\b|año|jahr|année/i;
const SHORTEST_MONTH = 28;

const dayOf = (cell: Element): number =>
  cell.childElementCount === 0 && /^\s*\d\d?\s*$/.test(cell.textContent) ? Number(cell.textContent) : 0;

/** The first unbroken count from 1. Week numbers and the days of other months fall outside it. */
function daysIn(panel: Element): Element[] {
  const days: Element[] = [];
  for (const cell of panel.querySelectorAll("*")) {
    const day = dayOf(cell);
    if (day === 0 || !isVisible(cell)) continue;
    if (day === 1 && days.length >= SHORTEST_MONTH) break;
    if (day === 1) days.length = 0;
    if (day === days.length + 1) days.push(cell);
  }
  return days;
}

function openCalendar(): Calendar | undefined {
  const floats = (element: Element): boolean =>
    /absolute|fixed/.test(getComputedStyle(element).position) && element.textContent.length > SHORTEST_MONTH;
  for (const cell of queryAll("*").filter((each) => dayOf(each) === 15 && isVisible(each))) {
    const panel = lineage(cell).find(floats);
    const days = panel ? daysIn(panel) : [];
    if (panel && days.length >= SHORTEST_MONTH) return { panel, days };
  }
  return undefined;
}

function monthNamed(word: string): number | undefined {
  const locales = ["en", navigator.language, ...Intl.DateTimeFormat.supportedLocalesOf(pageLanguage())];
  for (let month = 1; month <= 12; month++) {
    const date = new Date(2000, month - 1);
    const names = locales.flatMap((locale) =>
      (["long", "short"] as const).map((length) => fold(date.toLocaleString(locale, { month: length }))),
    );
    if (names.includes(word)) return month;
  }
  return undefined;
}

function pageLanguage(): string[] {
  return document.documentElement.lang.match(/^[a-z]{2}\b/i) ?? [];
}

/** The month on show. Its heading may be text, or lists and boxes that hold it. */
export function shownMonth(): { year: number; month: number } | undefined {
  const calendar = openCalendar();
  if (!calendar) return undefined;
  const held = [...calendar.panel.querySelectorAll<HTMLInputElement | HTMLSelectElement>("input, select")].map((box) =>
    box instanceof HTMLSelectElement ? box.selectedOptions[0]?.text : box.value,
  );
  const words = fold([...held, ...new Outline(calendar.panel).runs.map(({ text }) => text)].join(" ")).split(" ");
  const year = Number(words.find((word) => /^\d{4}$/.test(word)));
  const month = words
    .values()
    .filter((word) => /^\p{L}{3}/u.test(word))
    .map(monthNamed)
    .find(Boolean);
  return year && month ? { year, month } : undefined;
}

/** What turns the calendar by one month. */
export function turners(direction: Direction): Element[] {
  const { panel, days = [] } = openCalendar() ?? {};
  const gridTop = days[0]?.getBoundingClientRect().top ?? 0;
  return [...(panel?.querySelectorAll("*") ?? [])].filter((element) => {
    const names = [element.ariaLabel, element.getAttribute("title"), element.getAttribute("class")];
    const said = [...names, element.childElementCount === 0 ? element.textContent.trim() : ""].map(
      (name) => name ?? "",
    );
    const turns = said.some((name) => TURNS[direction].test(name)) && !said.some((name) => LONGER_TURN.test(name));
    return turns && isVisible(element) && element.getBoundingClientRect().bottom <= gridTop;
  });
}

export function dayCells(day: number): Element[] {
  const cell = openCalendar()?.days[day - 1];
  return cell && !closest(cell, ":disabled, [aria-disabled=true]") ? [cell] : [];
}
