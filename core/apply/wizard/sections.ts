import type { Control, Field } from "../../ports/snapshot";
import type { Screen } from "../screens/screen";
import { saysKeep, saysSave } from "../wording/wizards";

/** Fields that have a Save of their own. */
export interface Section {
  /** The same across redraws and reloads. */
  key: string;
  fields: Field[];
  save: Control;
}

/** `opened` says that the run itself opened an entry or a section, so that whatever closes it is only its Save. */
export function sectionsOn(screen: Screen, opened: boolean): Section[] {
  const forward = screen.kind === "form" ? screen.forward?.control : undefined;
  const usable = screen.controls.filter(({ landmark }) => !landmark);
  if (opened && screen.dialog) {
    const save = usable.findLast(({ name }) => saysSave(name)) ?? usable.findLast(({ name }) => saysKeep(name));
    return save ? [{ key: "dialog", fields: screen.fields, save }] : [];
  }
  const saves = usable.filter(({ name }) => saysSave(name));
  const hasOtherWayOn = (forward && !saves.includes(forward)) || hasLaterStep(screen);
  return saves.flatMap((save, index) => {
    const after = saves[index - 1]?.order ?? -1;
    const fields = screen.fields.filter(({ order, form }) => order > after && order < save.order && form === save.form);
    // A lone Save beside Next keeps a draft, which Next does too. With no way on at all, it may be the send.
    const isBesideForward = saves.length === 1 && !opened && forward !== save && forward?.form === save.form;
    const [first] = fields;
    if (!first || isBesideForward || !(hasOtherWayOn || opened)) return [];
    return [{ key: JSON.stringify([first.trail.at(-1), first.label]), fields, save }];
  });
}

function hasLaterStep({ controls, snapshot: { progress } }: Screen): boolean {
  const here = controls.find(({ current, step }) => current && step)?.step ?? Number.POSITIVE_INFINITY;
  return controls.some(({ step = 0 }) => step > here) || (progress !== undefined && progress.step < progress.of);
}
