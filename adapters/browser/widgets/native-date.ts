import type { ActionResult } from "../../../core/ports/browser";
import { DONE, failed } from "../input";
import type { Handle, Widget } from "./widget";

async function assign({ frame, field }: Handle, value: string): Promise<ActionResult> {
  return (await frame.call("assignValue", field.ref, value)) ? DONE : failed("it does not take that date");
}

export const nativeDate: Widget = {
  date(handle, { date }): Promise<ActionResult> {
    const parts = handle.field.dateParts ?? ["year", "month", "day"];
    return assign(handle, parts.map((part) => String(date[part]).padStart(2, "0")).join("-"));
  },
  clear: (handle) => assign(handle, ""),
};
