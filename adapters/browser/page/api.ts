// What Earnest can ask of a page. Elements never leave it: they are named by refs.
import type { Liveness } from "../../../core/ports/browser";
import { type Aim, aimAt, landed } from "./aim";
import * as calendar from "./calendar";
import { boxLengths } from "./compounds";
import { cover, uncover } from "./cover";
import * as editing from "./editing";
import { BUTTON } from "./inputs";
import * as lists from "./lists";
import { changed, ignoreSignsOfWork, nextFrame, nextTask, quiet } from "./quiet";
import { refOfFrame, setRefPrefix, targetOf } from "./refs";
import { drawnText, lineage, tidy } from "./tree";
import { handOver, takeBack, userActivity } from "./user";
import { chosenAmong, frameOf } from "./values";
import { readView } from "./view";
import { isDisabled, isVisible } from "./visibility";

const REMOVES = /^(remove|clear|delete|remover|limpar|entfernen|löschen|supprimer|eliminar|×|✕)/i;

/** Stands in for an element that has gone, so that an action on it fails instead of throwing. */
const gone = document.createElement("span");

const elementOf = (ref: string, member = 0): Element => {
  const target = targetOf(ref);
  return target?.group?.members[member] ?? target?.element ?? gone;
};

function inspect(ref: string): Liveness {
  const target = targetOf(ref);
  if (!target?.unchanged()) return { state: "stale" };
  const { element, group } = target;
  if ((group?.members ?? [element]).every(isDisabled)) return { state: "disabled" };
  const drawnItself = !group || group.widget === "text" || group.widget === "password";
  return drawnItself && !isVisible(element) ? { state: "hidden" } : { state: "ready", url: location.href };
}

function choiceIndex(ref: string, option: string | undefined): number {
  return option === undefined ? 0 : (targetOf(ref)?.choices?.findIndex(({ text }) => text === option) ?? -1);
}

function isChosen(ref: string, option: string | undefined): boolean {
  return chosenAmong(targetOf(ref)?.group?.members ?? []).includes(elementOf(ref, choiceIndex(ref, option)));
}

function aimAtChoice(ref: string, option: string | undefined): Aim {
  const index = choiceIndex(ref, option);
  if (index < 0) return { problem: "that option is no longer there" };
  const member = elementOf(ref, index);
  const label = targetOf(ref)?.choices?.[index]?.label;
  return aimAt([member, label ?? [], member.parentElement?.children.length === 1 ? member.parentElement : []].flat());
}

/** The input of a list widget can be a sliver, and the box around it takes the click. */
function aimAtField(ref: string): Aim {
  const element = elementOf(ref);
  const parents = element.matches("input") ? [...lineage(element).drop(1).take(2)] : [];
  return aimAt([element, frameOf(element), ...parents]);
}

/** The cross on a chosen value, or with no value named the one that empties the field. */
function removersOf(ref: string, value: string | undefined): Element[] {
  const holder = targetOf(ref)?.wrappers?.at(-1) ?? gone;
  const removers = [...holder.querySelectorAll(`${BUTTON}, [title], [aria-label], [class*=clear i]`)].filter((each) => {
    const name = each.getAttribute("aria-label") ?? each.getAttribute("title") ?? tidy(drawnText(each));
    return REMOVES.test(name) || /clear/i.test(each.getAttribute("class") ?? "");
  });
  const names = (remover: Element): boolean =>
    `${remover.getAttribute("aria-label")} ${remover.parentElement?.textContent}`.includes(value ?? "");
  return removers.filter(names);
}

function setDatePart(ref: string, member: number, number: number | undefined): "set" | "missing" | "typed" {
  const select = elementOf(ref, member);
  if (!(select instanceof HTMLSelectElement)) return "typed";
  const option = number ? editing.optionNumbered(select, number) : editing.optionNamed(select, undefined);
  return editing.markOption(select, option, true) ? "set" : "missing";
}

/** Where a frame's content starts, in the coordinates of the page that holds it. */
function frameOrigin(frame: Element): { x: number; y: number } {
  const { left, top } = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  return {
    x: left + frame.clientLeft + Number.parseFloat(paddingLeft),
    y: top + frame.clientTop + Number.parseFloat(paddingTop),
  };
}

export const api = {
  setRefPrefix,
  readView,
  inspect,
  quiet,
  changed,
  nextFrame,
  nextTask,
  ignoreSignsOfWork,
  refOfFrame,
  handOver: (ref: string | undefined): void => handOver(ref ? targetOf(ref)?.element : undefined),
  takeBack,
  userActivity,
  frameOrigin,
  cover,
  uncover,

  aimAtControl: (ref: string): Aim => aimAt([elementOf(ref)], true),
  aimAtChoice,
  aimAtField,
  aimAtRemover: (ref: string, value: string | undefined): Aim => aimAt(removersOf(ref, value)),
  hasRemover: (ref: string, value: string | undefined): boolean => removersOf(ref, value).length > 0,
  aimAtRow: async (ref: string, option: string | undefined): Promise<Aim> =>
    aimAt([(await lists.findRow(elementOf(ref), option)) ?? []].flat()),
  landed,
  isChosen,

  shownMonth: calendar.shownMonth,
  aimAtTurner: (direction: calendar.Direction): Aim => aimAt(calendar.turners(direction)),
  aimAtDay: (day: number): Aim => aimAt(calendar.dayCells(day)),

  focusForTyping: (ref: string, member: number) => editing.focusForTyping(elementOf(ref, member)),
  blur: editing.blur,
  assignValue: (ref: string, value: string): boolean => editing.assignValue(elementOf(ref), value),
  markOption: (ref: string, option: string | undefined, selected: boolean): boolean =>
    editing.markOption(elementOf(ref), editing.optionNamed(elementOf(ref), option), selected),
  setDatePart,
  boxLengths(ref: string): number[] {
    const group = targetOf(ref)?.group;
    return group ? boxLengths(group) : [];
  },
  holdSubmit: (ref: string): void => editing.holdSubmit(elementOf(ref)),
  releaseSubmit: editing.releaseSubmit,
  fileInput: (ref: string): Element | undefined => (elementOf(ref).matches("input") ? elementOf(ref) : undefined),

  beginList: (ref: string): boolean => lists.beginList(elementOf(ref)),
  endList(): void {
    lists.endList();
    editing.blur();
  },
  saysNoOptions: (ref: string): boolean => lists.saysNoOptions(elementOf(ref)),
  saysClosed: (ref: string): boolean => lists.saysClosed(elementOf(ref)),
  hasSearchBox: (ref: string): boolean => lists.searchBoxOf(elementOf(ref)) !== undefined,
  focusSearchBox: (ref: string): boolean => editing.focusForTyping(lists.searchBoxOf(elementOf(ref)) ?? gone).focused,
  shownOptions: (ref: string): string[] => lists.shownOptions(elementOf(ref)),
  readList: (ref: string) => lists.readList(elementOf(ref)),
  isListOpen: (ref: string): boolean => lists.isListOpen(elementOf(ref)),
  /** What a list widget shows in its box, and what has been typed into it. */
  listBox: (ref: string): { shown: string[]; typed: string; searchesOnEnter: boolean } => {
    const element = elementOf(ref);
    return {
      shown: lists.valuesInBox(element),
      typed: element instanceof HTMLInputElement ? element.value : "",
      searchesOnEnter: element.matches("[enterkeyhint=search], [type=search], [placeholder^=search i]"),
    };
  },
};

export type PageApi = typeof api;
