import type { WidgetKind } from "../../../core/ports/snapshot";
import { checkbox } from "./checkbox";
import { choices } from "./choices";
import { combobox } from "./combobox";
import { customSelect } from "./custom-select";
import { nativeDate } from "./native-date";
import { nativeSelect } from "./native-select";
import { richText } from "./rich-text";
import { segmentedDate } from "./segmented-date";
import { text } from "./text";
import { upload } from "./upload";
import type { Widget } from "./widget";

export const WIDGETS: Record<WidgetKind, Widget> = {
  text,
  password: text,
  "rich-text": richText,
  "native-select": nativeSelect,
  "custom-select": customSelect,
  combobox,
  choices,
  checkbox,
  "native-date": nativeDate,
  "segmented-date": segmentedDate,
  upload,
};
