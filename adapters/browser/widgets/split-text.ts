import type { ActionResult } from "../../../core/ports/browser";
import { DONE, replaceText } from "../input";
import type { Handle, Widget } from "./widget";

/** The page draws the punctuation between the boxes, so none is typed. */
async function spread({ frame, field }: Handle, text: string, byKey: boolean): Promise<ActionResult> {
  const characters = [...text.replace(/[\s()./-]/g, "")];
  for (const [member, length] of (await frame.call("boxLengths", field.ref)).entries()) {
    const typed = await replaceText(frame, { ref: field.ref, member }, characters.splice(0, length).join(""), byKey);
    if (!typed.ok) return typed;
  }
  await frame.call("blur");
  return DONE;
}

/** One number in a row of short boxes, as old forms take a phone. */
export const splitText: Widget = {
  type: (handle, { text, byKey }) => spread(handle, text, byKey),
  clear: (handle) => spread(handle, "", false),
};
