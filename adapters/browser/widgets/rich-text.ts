import type { ActionResult } from "../../../core/ports/browser";
import { click, write } from "../input";
import type { Handle, Widget } from "./widget";

/** An editor sets up its own selection on a real click, and may ignore text that comes without one. */
async function edit({ frame, field }: Handle, words: string, byKey: boolean): Promise<ActionResult> {
  await click(frame, () => frame.call("aimAtField", field.ref));
  return write(frame, field, words, byKey);
}

export const richText: Widget = {
  type: (handle, action) => edit(handle, action.text, action.byKey),
  clear: (handle) => edit(handle, "", false),
};
