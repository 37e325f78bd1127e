import type { Control, Field, Overlay, Placed, Snapshot } from "../../ports/snapshot";
import { COOKIE_CHOICES, saysAcceptCookies, saysApply, saysNext, saysSideErrand } from "../wording/controls";
import { asksToSubscribe, mentionsCookies } from "../wording/screens";

/** The part of a page that is about applying: no search box, newsletter or cookie settings. */
export interface Scope {
  fields: Field[];
  controls: Control[];
  /** The dialog that everything here stands in, when one covers the page. */
  dialog?: Overlay;
}

/** Search boxes and newsletter forms ask for no more than this. */
const SMALL_FORM = 3;

export function isCookieNotice(overlay: Overlay, snapshot: Snapshot): boolean {
  const inside = ({ overlay: id }: Placed): boolean => id === overlay.id;
  const asksForText = snapshot.fields.filter(inside).some(({ kind }) => kind !== "checkbox" && kind !== "multi");
  const offersChoice = snapshot.controls
    .filter(inside)
    .some(({ name }) => saysAcceptCookies(name) || COOKIE_CHOICES.some((says) => says(name)));
  return offersChoice && !asksForText && mentionsCookies(overlay.text);
}

function isDecoy(fields: Field[], controls: Control[], largest: number): boolean {
  if (fields.length > SMALL_FORM || fields.some(({ kind, widget }) => kind === "file" || widget === "password")) {
    return false;
  }
  const buttons = controls.filter(({ submits }) => submits).map(({ name }) => name);
  if (buttons.length > 0 && buttons.every((name) => saysSideErrand(name) && !saysNext(name))) return true;
  const typed = fields.filter(({ kind }) => kind !== "checkbox");
  if (typed.length > 0 && typed.every(({ section = "", label }) => asksToSubscribe(`${section} ${label}`))) return true;
  return fields.length === 1 && fields[0]?.kind === "email" && largest > 1;
}

export function scopeOf(snapshot: Snapshot): Scope {
  const notices = snapshot.overlays.filter((overlay) => isCookieNotice(overlay, snapshot));
  const dialog = snapshot.overlays.findLast((overlay) => overlay.modal && !notices.includes(overlay));
  const reachable = (thing: Placed): boolean =>
    dialog ? thing.overlay === dialog.id : !notices.some(({ id }) => id === thing.overlay);
  const controls = snapshot.controls.filter(reachable);
  const forms = Map.groupBy(
    snapshot.fields.filter((field) => reachable(field) && !field.landmark),
    ({ form }) => form,
  );
  const largest = Math.max(...forms.values().map((fields) => fields.length));
  const controlsOf = (form: string): Control[] => controls.filter((control) => control.form === form);
  const decoys = new Set(forms.keys().filter((form) => isDecoy(forms.get(form) ?? [], controlsOf(form), largest)));
  const furniture = new Set(snapshot.fields.filter(({ form }) => !forms.has(form)).map(({ form }) => form));
  const sendsElsewhere = ({ form, submits, name }: Control): boolean =>
    submits && (decoys.has(form) || (furniture.has(form) && !saysApply(name)));
  return {
    fields: [...forms.values()]
      .flat()
      .filter(({ form }) => !decoys.has(form))
      .sort((a, b) => a.order - b.order),
    controls: controls.filter((control) => !sendsElsewhere(control)),
    dialog,
  };
}
