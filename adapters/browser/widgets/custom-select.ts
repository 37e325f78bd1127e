import type { ActionResult, OptionList } from "../../../core/ports/browser";
import { typeByKey } from "../input";
import { answersQuery, awaitRows, close, DEBOUNCE_MS, mayHoldMore, open, pickRow, removeValue } from "./popup-list";
import type { Handle, Widget } from "./widget";

async function options(handle: Handle, query: string | undefined): Promise<OptionList> {
  const { frame, field } = handle;
  await open(handle);
  const searchable = await frame.call("hasSearchBox", field.ref);
  if (query !== undefined && (await frame.call("focusSearchBox", field.ref))) {
    await typeByKey(frame, query);
    await awaitRows(handle, DEBOUNCE_MS, (rows) => answersQuery(rows, query));
  }
  const list = await frame.call("readList", field.ref);
  return { ...list, searchable, partial: searchable && (query !== undefined || mayHoldMore(list.options)) };
}

/** A button that opens a list, which may have a search box of its own. */
export const customSelect: Widget = {
  options,
  closeOptions: close,
  async choose(handle, { option }): Promise<ActionResult> {
    await open(handle);
    return pickRow(handle, option);
  },
  unchoose: (handle, { option }) => removeValue(handle, option),
  clear: (handle) => removeValue(handle, undefined),
};
