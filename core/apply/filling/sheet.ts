import { PASSWORD_MASK } from "../../ports/snapshot";
import type { Blocker, FieldReport } from "../result";
import type { Slot } from "./slot";

function blockerFor(slot: Slot): Blocker | undefined {
  const { field, standing, decision } = slot;
  const question = field.label || field.section || "A field with no label";
  if (field.widget === "password") {
    return field.required && field.value.length === 0 ? { kind: "login", detail: question } : undefined;
  }
  if (standing.is === "wrong") return { kind: "stuck", detail: `${question}: ${standing.why}.` };
  if (standing.is !== "unsupported" && !(standing.is === "empty" && field.required)) return undefined;
  return { kind: decision?.meaning?.topic === "birthDate" ? "birthdate" : "question", detail: question };
}

const URGENCY: Blocker["kind"][] = ["login", "question", "birthdate", "stuck"];

/** What keeps a filled screen from going on, the most telling first. */
export function blockerAmong(slots: Slot[]): Blocker | undefined {
  const blockers = slots.flatMap((slot) => blockerFor(slot) ?? []);
  return blockers.toSorted((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind))[0];
}

function noteOn({ standing }: Slot): string | undefined {
  if (standing.is === "wrong") return `Meant "${standing.meant}", but ${standing.why}.`;
  if (standing.is === "unsupported") return `The site filled this in, and it could not be cleared. ${standing.why}`;
  return standing.is === "empty" ? standing.why : undefined;
}

export function reportOn(slot: Slot): FieldReport {
  const { label, section, required, value, kind, widget } = slot.field;
  const held = kind === "multi" || value.length > 1 ? value : value[0];
  return {
    label,
    section,
    required,
    value: value.length === 0 ? null : widget === "password" ? PASSWORD_MASK : (held ?? null),
    source: slot.standing.is === "right" ? (slot.decision?.source ?? null) : null,
    tier: slot.standing.is === "right" ? (slot.decision?.tier ?? null) : null,
    note: noteOn(slot),
    needsUser: blockerFor(slot) !== undefined,
  };
}

/** Every field that a run has met, in the order of its screens and of each page. */
export class Sheet {
  private readonly screens = new Map<string, Slot[]>();

  set(screen: string, slots: Slot[]): void {
    this.screens.set(screen, slots);
  }

  get reports(): FieldReport[] {
    return [...this.screens.values()].flat().map(reportOn);
  }
}
