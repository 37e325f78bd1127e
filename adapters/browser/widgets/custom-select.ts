import { close, open, pickRow, removeValue } from "./popup-list";
import type { Widget } from "./widget";

/** A button that opens a list, with nothing to type into. */
export const customSelect: Widget = {
  async options(handle) {
    await open(handle);
    return { ...(await handle.frame.call("readList", handle.field.ref)), partial: false };
  },
  closeOptions: close,
  async choose(handle, { option }) {
    await open(handle);
    return pickRow(handle, option);
  },
  unchoose: (handle, { option }) => removeValue(handle, option),
  clear: (handle) => removeValue(handle, undefined),
};
