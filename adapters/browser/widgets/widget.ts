import type { ActionResult, FieldAction, OptionList } from "../../../core/ports/browser";
import type { Field } from "../../../core/ports/snapshot";
import type { Frame } from "../frame";
import type { Traffic } from "../traffic";

/** A field, with the means to work it. */
export interface Handle {
  field: Field;
  frame: Frame;
  traffic: Traffic;
}

type Actions = {
  [Action in FieldAction as Action["do"]]?: (handle: Handle, action: Action) => Promise<ActionResult>;
};

/** How one kind of control is driven. It has the actions that make sense for it, and decides nothing. */
export interface Widget extends Actions {
  options?(handle: Handle, query: string | undefined): Promise<OptionList>;
  closeOptions?(handle: Handle, keepText: boolean): Promise<void>;
}
