// What custom selects and comboboxes share: a list that opens, fills and closes.
import type { ActionResult } from "../../../core/ports/browser";
import { fold } from "../../../facts/text";
import { click, DONE, pressKey } from "../input";
import type { Handle } from "./widget";

/** A search is often sent only after a pause in the typing, and nothing on the page shows that one is coming. */
export const DEBOUNCE_MS = 700;
export const OPENING_MS = 300;

/** Waits until the list shows rows that `ready` accepts, or until nothing has happened for `patienceMs`. */
export async function awaitRows(
  { frame, field, traffic }: Handle,
  patienceMs: number,
  ready: (rows: string[]) => boolean | Promise<boolean>,
): Promise<void> {
  let giveUpAt = performance.now() + patienceMs;
  let requested = false;
  for (;;) {
    await frame.call("nextTask");
    if (!traffic.isIdle && !requested) {
      // The reply to a request is the answer, even an empty one, so little is waited for after it.
      requested = true;
      await frame.session.deadline.race(traffic.drain());
      await frame.call("quiet");
      giveUpAt = performance.now() + 50;
    }
    if (await ready(await frame.call("shownOptions", field.ref))) return;
    const left = giveUpAt - performance.now();
    if (left <= 0) return;
    await frame.call("changed", Math.min(left, 50));
  }
}

/** Lists are cut into pages of these sizes, so a list of just that length may have more behind it. */
const PAGE_SIZES = [20, 25, 50, 100];

export function mayHoldMore(options: string[]): boolean {
  return options.length === 0 || PAGE_SIZES.includes(options.length);
}

export function answersQuery(rows: string[], query: string): boolean {
  const word = fold(query).split(" ")[0] ?? "";
  return rows.length > 0 && rows.every((row) => fold(row).includes(word));
}

/** Opens the list with a click, or else with the arrow key, which is all that some inputs answer to. */
export async function open(handle: Handle): Promise<ActionResult> {
  const { frame, field } = handle;
  if (await frame.call("beginList", field.ref)) return DONE;
  const clicked = await click(frame, () => frame.call("aimAtField", field.ref));
  if (!clicked.ok) return clicked;
  if (field.widget === "combobox" && (await frame.call("saysClosed", field.ref))) {
    await frame.call("quiet");
    if (await frame.call("saysClosed", field.ref)) await pressKey(frame, "ArrowDown");
  }
  await awaitRows(
    handle,
    OPENING_MS,
    async (rows) => rows.length > 0 || (await frame.call("saysNoOptions", field.ref)),
  );
  return DONE;
}

export async function pickRow(handle: Handle, option: string | undefined): Promise<ActionResult> {
  const { frame, field } = handle;
  return click(frame, () => frame.call("aimAtRow", field.ref, option));
}

/** Escape would close a dialog around the field, so it is pressed only while the list is open. */
export async function close({ frame, field }: Handle): Promise<void> {
  await frame.call("nextTask");
  if (await frame.call("isListOpen", field.ref)) await pressKey(frame, "Escape");
  await frame.call("endList");
}

/** By its cross where it has one, and otherwise by the row that stands for no answer. */
export async function removeValue(handle: Handle, option: string | undefined): Promise<ActionResult> {
  const { frame, field } = handle;
  if (await frame.call("hasRemover", field.ref, option)) {
    return click(frame, () => frame.call("aimAtRemover", field.ref, option));
  }
  await open(handle);
  const picked = await pickRow(handle, option);
  await close(handle);
  return picked;
}
