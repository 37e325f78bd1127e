import { readFileSync } from "node:fs";
import { join } from "node:path";
import { options } from "../markup";
import { type History, LISTS, type List } from "./draft";

const SCRIPT = readFileSync(join(import.meta.dir, "history.js"), "utf8");

const star = (label: string) => (label.endsWith("*") ? "required" : "");
const row = (label: string, control: string) => `<div class="row"><label>${label}</label>${control}</div>`;
const text = (field: string, label: string, more = "") =>
  row(label, `<input data-field="${field}" ${star(label)} ${more}>`);
const month = (field: string, label: string) => text(field, label, 'placeholder="MM/YYYY" pattern="\\d\\d/\\d{4}"');
const choice = (field: string, label: string, texts: string[]) =>
  row(label, `<select data-field="${field}" required><option value="">—</option>${options(texts)}</select>`);

const SECTIONS: Record<List, { heading: string; noun: string; fields: string[] }> = {
  work: {
    heading: "Work experience",
    noun: "job",
    fields: [
      text("title", "Job title *"),
      text("company", "Company *"),
      month("from", "Start date *"),
      '<p><label><input type="checkbox" data-field="current" value="Yes"> I currently work here</label></p>',
      month("to", "End date"),
    ],
  },
  education: {
    heading: "Education",
    noun: "school",
    fields: [
      text("school", "School or university *"),
      choice("degree", "Degree *", ["High school", "Bachelor's degree", "Master's degree", "Doctorate"]),
      text("subject", "Field of study"),
    ],
  },
  languages: {
    heading: "Languages",
    noun: "language",
    fields: [
      choice("language", "Language *", ["English", "French", "Portuguese", "Spanish"]),
      choice("level", "Proficiency *", ["Beginner", "Intermediate", "Fluent", "Native"]),
    ],
  },
};

export const listHeading = (list: List) => SECTIONS[list].heading;

export function historyFields(history: History, style: "inline" | "dialog") {
  const sections = LISTS.map((list) => {
    const { heading, noun, fields } = SECTIONS[list];
    return `<section data-list="${list}" data-noun="${noun}" data-style="${style}"
      data-entries="${Bun.escapeHTML(JSON.stringify(history[list]))}">
      <h3>${heading}</h3><template>${fields.join("")}</template><div class="entries"></div>
      <p><button type="button" class="add" name="add-${list}">Add ${noun}</button></p></section>`;
  });
  return `${sections.join("")}<script>${SCRIPT}</script>`;
}
