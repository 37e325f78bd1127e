import { PASSWORD_MASK } from "../../ports/snapshot";
import type { Blocker, FieldReport } from "../result";
import type { Slot } from "./slot";

function blockerFor(slot: Slot): Blocker | undefined {
  const { field, standing, decision } = slot;
  const question = field.label || field.section || "A field with no label";
  if (field.widget === "password") {
    return field.required && field.value.length === 0 ? { kind: "login", detail: question } : undefined;
  }
  if (standing.is === "refused") return { kind: "rejected", detail: `${question}: ${standing.why}` };
  if (standing.is === "wrong") return { kind: "stuck", detail: `${question}: ${standing.why.replace(/\.$/, "")}.` };
  if (standing.is !== "unsupported" && !(standing.is === "empty" && field.required)) return undefined;
  return { kind: decision?.meaning?.topic === "birthDate" ? "birthdate" : "question", detail: question };
}

const URGENCY: Blocker["kind"][] = ["login", "question", "birthdate", "rejected", "stuck"];

/** What keeps a filled screen from going on, the most telling first. */
export function blockerAmong(slots: Slot[]): Blocker | undefined {
  const blockers = slots.flatMap((slot) => blockerFor(slot) ?? []);
  return blockers.toSorted((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind))[0];
}

function noteOn({ standing }: Slot): string | undefined {
  if (standing.is === "wrong") return `Meant "${standing.meant}", but ${standing.why}.`;
  if (standing.is === "unsupported") return `The site filled this in, and it could not be cleared. ${standing.why}`;
  return standing.is === "empty" || standing.is === "refused" ? standing.why : undefined;
}

function sourceOf({ field, standing, decision }: Slot): Pick<FieldReport, "source" | "tier"> {
  if (field.isUsers) return { source: "you, in the browser", tier: "user" };
  const isAnswered = standing.is === "right" || (standing.is === "empty" && decision?.value?.type === "yesNo");
  return isAnswered ? { source: decision?.source ?? null, tier: decision?.tier ?? null } : { source: null, tier: null };
}

function reportOn(slot: Slot): FieldReport {
  const { label, section, required, value, kind, widget, hint, maxLength, dateParts } = slot.field;
  const held = kind === "multi" || value.length > 1 ? value : value[0];
  const blocker = blockerFor(slot);
  const canBeAsked = blocker?.kind === "question" && kind !== "file" && label !== "";
  const isUnmatched = !required && slot.standing.is === "empty" && slot.decision?.value !== undefined;
  return {
    label,
    section,
    required,
    value: value.length === 0 ? null : widget === "password" ? PASSWORD_MASK : (held ?? null),
    ...sourceOf(slot),
    note: noteOn(slot),
    needsUser: blocker !== undefined,
    asks: canBeAsked ? { kind, options: slot.question.options, hint, maxLength, dateParts } : undefined,
    unmatched: isUnmatched && slot.question.options.length > 0 ? slot.question.options : undefined,
    corrected: (slot.heldOtherText && slot.standing.is === "right") || undefined,
  };
}

/** Every field that a run has met, in the order of its screens and of each page. */
export class Sheet {
  private readonly parts = new Map<string, () => FieldReport[]>();

  set(key: string, slots: Slot[]): void {
    this.parts.set(key, () => slots.map(reportOn));
  }

  /** For an answer, or a question, that is no single field. */
  add(report: FieldReport): void {
    this.parts.set(report.label, () => [report]);
  }

  drop(label: string): void {
    this.parts.delete(label);
  }

  get reports(): FieldReport[] {
    return [...this.parts.values()].flatMap((reports) => reports());
  }
}
