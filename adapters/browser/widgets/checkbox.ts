import { setChosen } from "./choices";
import type { Widget } from "./widget";

/** One box or switch on its own. */
export const checkbox: Widget = {
  tick: (handle, { on }) => setChosen(handle, undefined, on),
  clear: (handle) => setChosen(handle, undefined, false),
};
