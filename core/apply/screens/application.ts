import type { Control, Field, Overlay, Placed, Snapshot } from "../../ports/snapshot";
import {
  COOKIE_CHOICES,
  saysAcceptCookies,
  saysApply,
  saysMailLink,
  saysNext,
  saysSideErrand,
} from "../wording/controls";
import { asksToSubscribe, mentionsCookies, namesLanguageSwitch, namesSiteSearch, saysLogIn } from "../wording/screens";

/** The part of a page that is about applying: no search box, newsletter or cookie settings. */
export interface Scope {
  fields: Field[];
  controls: Control[];
  /** The dialog that everything here stands in, when one covers the page. */
  dialog?: Overlay;
}

/** Search boxes and newsletter forms ask for no more than this. */
const SMALL_FORM = 3;
const MOST_FILTERS = 8;
const FILTER_KINDS: Field["kind"][] = ["text", "select", "multi", "checkbox"];

export function isCookieNotice(overlay: Overlay, snapshot: Snapshot): boolean {
  const inside = ({ overlay: id }: Placed): boolean => id === overlay.id;
  const asksForText = snapshot.fields.filter(inside).some(({ kind }) => kind !== "checkbox" && kind !== "multi");
  const offersChoice = snapshot.controls
    .filter(inside)
    .some(({ name }) => saysAcceptCookies(name) || COOKIE_CHOICES.some((says) => says(name)));
  return offersChoice && !asksForText && mentionsCookies(overlay.text);
}

function isSiteSearch({ kind, required, label }: Field): boolean {
  return kind === "text" && !required && namesSiteSearch(label);
}

function isLanguageSwitch({ kind, required, label, value, section }: Field): boolean {
  return kind === "select" && !required && !section && value.length > 0 && namesLanguageSwitch(label);
}

/** The keywords and filters over a list of jobs. */
function isJobSearch(fields: Field[]): boolean {
  const mayFilter = ({ kind, required }: Field): boolean => !required && FILTER_KINDS.includes(kind);
  return fields.length <= MOST_FILTERS && fields.some(isSiteSearch) && fields.every(mayFilter);
}

/** A site's own sign-in box, on a page whose application needs no account. */
function isSideSignIn(fields: Field[], controls: Control[], others: Field[]): boolean {
  const buttons = controls.filter(({ submits }) => submits);
  const signsIn = fields.length <= SMALL_FORM && buttons.length > 0 && buttons.every(({ name }) => saysLogIn(name));
  return signsIn && others.length > SMALL_FORM && !others.some(({ widget }) => widget === "password");
}

/** A page that asks for an address alone is a door. Beside an Apply button, the same box mails the posting. */
export function signInLinkButton({ fields: [field, ...more], controls }: Scope): Control | undefined {
  if (field?.kind !== "email" || more.length > 0 || controls.some(({ name }) => saysApply(name))) return undefined;
  return controls.find(({ name, form, href }) => form === field.form && !href && saysMailLink(name));
}

function isDecoy(fields: Field[], controls: Control[], all: Field[][]): boolean {
  const others = all.filter((form) => form !== fields).flat();
  if (isJobSearch(fields) || isSideSignIn(fields, controls, others)) return true;
  if (fields.length > SMALL_FORM || fields.some(({ kind, widget }) => kind === "file" || widget === "password")) {
    return false;
  }
  const buttons = controls.filter(({ submits }) => submits).map(({ name }) => name);
  if (buttons.length > 0 && buttons.every((name) => saysSideErrand(name) && !saysNext(name))) return true;
  const typed = fields.filter(({ kind }) => kind !== "checkbox");
  if (typed.length > 0 && typed.every(({ section = "", label }) => asksToSubscribe(`${section} ${label}`))) return true;
  return fields.length === 1 && fields[0]?.kind === "email" && all.some((form) => form.length > 1);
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
  const all = [...forms.values()];
  const controlsOf = (form: string): Control[] => controls.filter((control) => control.form === form);
  const door = signInLinkButton({ fields: all.flat(), controls })?.form;
  const decoys = new Set(
    forms.keys().filter((form) => form !== door && isDecoy(forms.get(form) ?? [], controlsOf(form), all)),
  );
  const furniture = new Set(snapshot.fields.filter(({ form }) => !forms.has(form)).map(({ form }) => form));
  const sendsElsewhere = ({ form, submits, name }: Control): boolean =>
    submits && (decoys.has(form) || (furniture.has(form) && !saysApply(name)));
  return {
    fields: all
      .flat()
      .filter((field) => !decoys.has(field.form) && !isSiteSearch(field) && !isLanguageSwitch(field))
      .sort((a, b) => a.order - b.order),
    controls: controls.filter((control) => !sendsElsewhere(control)),
    dialog,
  };
}
