import { write } from "../input";
import { combobox } from "./combobox";
import type { Widget } from "./widget";

/**
 * Inputs and textareas, masked and international phones among them. One that turns out to keep only what is picked
 * from its suggestions is searched as a combobox is.
 */
export const text: Widget = {
  ...combobox,
  clear: ({ frame, field }) => write(frame, field, "", false),
};
