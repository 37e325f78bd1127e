import type { ActionResult } from "../../../core/ports/browser";
import { within } from "../connection";
import { click, DONE, failed } from "../input";
import type { Handle, Widget } from "./widget";

const CHOOSER_MS = 2_000;

/** A button or drop zone with no input of its own makes one when it is clicked. */
async function throughChooser({ frame, field }: Handle, path: string): Promise<ActionResult> {
  const { session } = frame;
  const opened = Promise.withResolvers<number | undefined>();
  session.on("Page.fileChooserOpened", ({ backendNodeId }) => opened.resolve(backendNodeId));
  await session.send("Page.setInterceptFileChooserDialog", { enabled: true });
  const clicked = await click(frame, () => frame.call("aimAtField", field.ref));
  const backendNodeId = clicked.ok ? await within(CHOOSER_MS, opened.promise) : undefined;
  if (backendNodeId) await session.send("DOM.setFileInputFiles", { backendNodeId, files: [path] });
  await session.send("Page.setInterceptFileChooserDialog", { enabled: false });
  return backendNodeId ? DONE : failed("it opened no file chooser");
}

export const upload: Widget = {
  async upload(handle, { path }): Promise<ActionResult> {
    const { frame, field } = handle;
    const objectId = await frame.fileInput(field.ref);
    if (!objectId) return throughChooser(handle, path);
    await frame.session.send("DOM.setFileInputFiles", { objectId, files: [path] });
    return DONE;
  },
  async clear({ frame, field }): Promise<ActionResult> {
    if (!(await frame.call("hasRemover", field.ref, undefined))) return failed("it offers no way to remove its file");
    return click(frame, () => frame.call("aimAtRemover", field.ref, undefined));
  },
};
