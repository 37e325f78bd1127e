// Lists whose options are unknown until they are opened or searched. The widget shows them, and the matcher picks.
import { express, searchTerms, type Value } from "../../../facts";
import { unique } from "../../../facts/collections";
import type { OptionList } from "../../ports/browser";
import type { Field } from "../../ports/snapshot";
import type { Guard } from "../guard";
import { itemsIn } from "./readback";

export interface Picked {
  chosen: string[];
  /** The options that the list showed when it was opened. */
  offered: string[];
  /** Every option that it showed, searches included. */
  seen: string[];
  /** It showed some option at some point, so it works. */
  responded: boolean;
  stale: boolean;
}

export function hidesOptions({ widget }: Field): boolean {
  return widget === "custom-select" || widget === "combobox";
}

export function matchesIn(list: OptionList, field: Field, value: Value): string[] {
  if (list.options.length === 0) return [];
  const kind = list.multiple || field.kind === "multi" ? "multi" : "select";
  const answer = express(value, { ...field, kind, options: list.options }, list);
  return answer?.kind === "options" ? answer.options : [];
}

/** Catalogues of places and schools are too long to open, and a search prompt shows nothing useful until it is asked. */
function isSearchedFirst(field: Field, value: Value): boolean {
  if (field.widget === "custom-select") return false;
  const isCatalogue = value.type === "name" || (value.type === "place" && value.parts.includes("city"));
  return isCatalogue || field.widget === "text" || /search|type/i.test(field.placeholder ?? "");
}

class Picker {
  readonly picked: Picked = { chosen: [], offered: [], responded: false, stale: false, seen: [] };
  wasOpened = false;
  private hasSearchBox = false;

  constructor(
    private readonly guard: Guard,
    private readonly field: Field,
    private readonly value: Value,
  ) {}

  async browse(): Promise<void> {
    const list = await this.listFor(undefined);
    this.picked.offered = list?.options ?? [];
    this.hasSearchBox = list?.searchable === true;
    if (!list) return;
    const matches = matchesIn(list, this.field, this.value);
    await (matches.length > 0 ? this.choose(matches) : this.tryForSeveral(list));
  }

  /**
   * Some lists take several options and do not say so. One that keeps only the last may not let it be taken back,
   * so this is tried only where the run would stop otherwise.
   */
  private async tryForSeveral(list: OptionList): Promise<void> {
    const { guard, field, picked } = this;
    const matches = field.required ? matchesIn({ ...list, multiple: true }, field, this.value) : [];
    if (matches.length < 2) return;
    await this.choose(matches);
    const held = itemsIn({ ...field, value: (await this.listFor(undefined))?.held ?? [] }, matches);
    if (matches.every((option) => held.includes(option))) return;
    picked.chosen = [];
    await guard.act(field, { do: "clear" });
  }

  async search(): Promise<void> {
    if (this.field.widget === "custom-select" && !this.hasSearchBox) return;
    for (const terms of searchTerms(this.withoutHeld())) {
      const multiple = await this.searchFor(terms);
      if (this.picked.stale || (this.picked.chosen.length > 0 && !multiple)) return;
    }
  }

  /** A draft may hold several of a list's items already, and each search costs the site's answer. */
  private withoutHeld(): Value {
    const { field, value, picked } = this;
    if (value.type !== "list" || field.value.length < 2) return value;
    const held = { options: field.value, partial: true, multiple: true };
    const matches = value.items.map((item) => matchesIn(held, field, { ...value, items: [item] }));
    picked.chosen = unique([...picked.chosen, ...matches.flat()]);
    return { ...value, items: value.items.filter((_, index) => matches[index]?.length === 0) };
  }

  /** Tries each way to name one wanted item, and says whether the list takes more than one. */
  private async searchFor(terms: string[]): Promise<boolean> {
    for (const term of terms) {
      const list = await this.listFor(term);
      if (!list) break;
      const matches = matchesIn(list, this.field, this.value);
      if (list.taken && matches.length === 0) await this.guard.act(this.field, { do: "clear" });
      if (matches.length === 0) continue;
      if (list.taken) this.picked.chosen.push(...matches);
      else await this.choose(matches);
      return list.multiple;
    }
    return true;
  }

  private async listFor(query: string | undefined): Promise<OptionList | undefined> {
    const list = await this.guard.options(this.field, query);
    this.wasOpened = true;
    this.picked.stale = list === undefined;
    this.picked.responded ||= Boolean(list?.options.length);
    this.picked.seen.push(...(list?.options ?? []));
    return list;
  }

  private async choose(options: string[]): Promise<void> {
    const { guard, field, picked } = this;
    for (const option of options.filter((each) => !picked.chosen.includes(each))) {
      // In a list that takes several, a second click would take the option away again.
      const isHeld = itemsIn(field, options).includes(option);
      if (isHeld || (await guard.act(field, { do: "choose", option })).ok) picked.chosen.push(option);
    }
  }
}

export async function pickFromList(guard: Guard, field: Field, value: Value): Promise<Picked> {
  const picker = new Picker(guard, field, value);
  const { picked } = picker;
  const ways = [() => picker.browse(), () => picker.search()];
  for (const way of isSearchedFirst(field, value) ? ways.reverse() : ways) {
    await way();
    if (picked.stale) return picked;
    const holdsChoice = picked.chosen.length > 0;
    if (picker.wasOpened) await guard.closeOptions(field, holdsChoice);
    if (holdsChoice) break;
  }
  return picked;
}

export async function peekAtList(guard: Guard, field: Field): Promise<string[]> {
  const list = await guard.options(field);
  await guard.closeOptions(field, true);
  return list?.options ?? [];
}
