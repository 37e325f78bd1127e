import type { ActionResult } from "../../../core/ports/browser";
import { click, DONE, failed } from "../input";
import type { Handle, Widget } from "./widget";

/** Looks before it clicks, since a second click takes a tick away again. */
export async function setChosen(
  { frame, field }: Handle,
  option: string | undefined,
  on: boolean,
): Promise<ActionResult> {
  if ((await frame.call("isChosen", field.ref, option)) === on) return DONE;
  return click(frame, () => frame.call("aimAtChoice", field.ref, option));
}

/** Radio groups, rows of Yes and No buttons, and groups of checkboxes. */
export const choices: Widget = {
  choose: (handle, { option }) => setChosen(handle, option, true),
  unchoose: (handle, { option }) => setChosen(handle, option, false),
  async clear(handle): Promise<ActionResult> {
    const { frame, field } = handle;
    for (const option of field.value) {
      const cleared = await setChosen(handle, option, false);
      if (!cleared.ok) return cleared;
      await frame.call("nextFrame");
      if (await frame.call("isChosen", field.ref, option)) return failed("a choice cannot be taken back");
    }
    return DONE;
  },
};
