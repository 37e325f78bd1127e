import { write } from "../input";
import { calendar } from "./calendar";
import { combobox } from "./combobox";
import type { Widget } from "./widget";

/**
 * Inputs and textareas, masked and international phones among them. One that turns out to keep only what is picked
 * from its suggestions is searched as a combobox is, and one that refuses a typed date is tried as a calendar.
 */
export const text: Widget = {
  ...combobox,
  date: calendar.date,
  clear: ({ frame, field }) => write(frame, field, "", false),
};
