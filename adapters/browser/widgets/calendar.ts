import type { ActionResult } from "../../../core/ports/browser";
import type { CalendarDate } from "../../../facts/question";
import type { Frame } from "../frame";
import { click, failed, pressKey } from "../input";
import { OPENING_MS } from "./popup-list";
import type { Handle, Widget } from "./widget";

const MOST_TURNS = 600;
/** A click on a calendar that is still sliding open can miss, and a busy page can be late to turn. */
const MOST_MISSES = 3;

/** How many months lie between the one on show and the date, once that differs from `before`. */
async function monthsTo(frame: Frame, date: CalendarDate, before?: number): Promise<number | undefined> {
  const giveUpAt = performance.now() + OPENING_MS;
  for (;;) {
    const isLastLook = performance.now() > giveUpAt;
    const shown = await frame.call("shownMonth");
    const months = shown && (date.year - shown.year) * 12 + (date.month ?? 1) - shown.month;
    if (months !== undefined && months !== before) return months;
    if (isLastLook) return undefined;
    await frame.call("changed", 50);
  }
}

async function pickDay({ frame, field }: Handle, date: CalendarDate): Promise<ActionResult> {
  const open = async (): Promise<number | undefined> => {
    await click(frame, () => frame.call("aimAtField", field.ref));
    return monthsTo(frame, date);
  };
  // A calendar that typing left open is closed by the first click.
  let months = (await open()) ?? (await open()) ?? (await monthsTo(frame, date));
  if (months === undefined) return failed("it opened no calendar that could be read");
  for (let turns = 0, misses = 0; months && turns < MOST_TURNS && misses < MOST_MISSES; turns++) {
    const direction = months > 0 ? "forward" : "back";
    await click(frame, () => frame.call("aimAtTurner", direction));
    const turned: number | undefined = await monthsTo(frame, date, months);
    misses = turned === undefined ? misses + 1 : 0;
    months = turned ?? (await monthsTo(frame, date)) ?? (await open());
  }
  if (months !== 0) return failed("its calendar does not reach that month");
  return click(frame, () => frame.call("aimAtDay", date.day ?? 1));
}

/** A box that cannot be typed in, and is filled from the calendar that it opens. */
export const calendar: Widget = {
  async date(handle, { date }): Promise<ActionResult> {
    const { frame } = handle;
    const picked = await pickDay(handle, date);
    // Escape would close a dialog around the field, so a calendar that is closing by itself is left to do so.
    if (!picked.ok && (await frame.call("shownMonth"))) await pressKey(frame, "Escape");
    await frame.call("blur");
    return picked;
  },
  clear: ({ frame, field }) => click(frame, () => frame.call("aimAtRemover", field.ref, undefined)),
};
