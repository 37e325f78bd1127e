import { readFileSync } from "node:fs";
import { join } from "node:path";
import { options } from "./markup";

/** Goes after the form on any page that uses the controls below. */
export const WIDGET_SCRIPT = `<script>${readFileSync(join(import.meta.dir, "widgets.js"), "utf8")}</script>`;

function widget(kind: string, setting: string, name: string, label: string, control: string) {
  return `<div class="row" data-${kind}="${setting}"><span class="ask" id="${name}-ask">${label}</span>
    ${control}<input type="hidden" name="${name}"></div>`;
}

const named = (name: string) => `aria-labelledby="${name}-ask"`;
const opens = (name: string) => `aria-haspopup="listbox" aria-expanded="false" aria-controls="${name}-list"`;
const list = (name: string) => `<ul role="listbox" id="${name}-list" hidden></ul>`;
const searchBox = (name: string, placeholder: string) =>
  `<input role="combobox" aria-autocomplete="list" autocomplete="off" placeholder="${placeholder}" size="32"
    ${named(name)} ${opens(name)}>${list(name)}`;

export function dropdown(name: string, label: string, texts: string[]) {
  const button = `<button type="button" ${named(name)} ${opens(name)}>Choose…</button>`;
  return widget("dropdown", texts.join("|"), name, label, button + list(name));
}

export function combobox(name: string, label: string, texts: string[]) {
  return widget("filter", texts.join("|"), name, label, searchBox(name, "Type or choose"));
}

/** `path` serves the candidates as a JSON array. */
export function typeahead(name: string, label: string, path: string) {
  return widget("lookup", path, name, label, searchBox(name, "Start typing"));
}

export function searchPrompt(name: string, label: string, texts: string[]) {
  return widget("prompt", texts.join("|"), name, label, searchBox(name, "Type, then press Enter to search"));
}

export function buttonPair(name: string, label: string, texts = ["Yes", "No"]) {
  const buttons = texts.map((text) => `<button type="button" aria-pressed="false">${text}</button>`);
  return widget("pair", "", name, label, `<div>${buttons.join(" ")}</div>`);
}

export function richText(name: string, label: string) {
  const editor = `<div class="box" contenteditable role="textbox" aria-multiline="true" ${named(name)}></div>`;
  return widget("editor", "", name, label, editor);
}

export function uploadButton(name: string, label: string) {
  return widget("upload", "", name, label, '<button type="button">Attach a file</button> <span class="chosen"></span>');
}

export function dropZone(name: string, label: string) {
  const zone = '<div class="box" role="button" tabindex="0">Drop a file here, or click to browse</div>';
  return widget("upload", "", name, label, `${zone}<span class="chosen"></span>`);
}

/** `question` is on the page only while the field `name` holds `answer`. */
export function followUp(name: string, answer: string, question: string) {
  return `<div data-follows="${name}=${answer}"><template>${question}</template></div>`;
}

const MONTHS = "January February March April May June July August September October November December".split(" ");
const count = (from: number, length: number) => Array.from({ length }, (_, step) => from + step);

export function threePartDate(name: string, label: string, firstYear: number) {
  const part = (unit: string, texts: (string | number)[]) =>
    `<select name="${name}${unit}" aria-label="${unit}" required><option value="">${unit}</option>${options(texts)}</select>`;
  return `<fieldset><legend>${label}</legend>
    ${part("Day", count(1, 31))} ${part("Month", MONTHS)} ${part("Year", count(firstYear, 50))}</fieldset>`;
}
