import { SEND, type Site } from "../../support/employer";
import { CONFIRMATION, HEADING, options, page } from "../markup";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const DISTRICTS: Record<string, string[]> = { Portugal: ["Braga", "Lisbon", "Porto"], Spain: ["Madrid", "Vigo"] };
const BUTTON_IMAGE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="90" height="24"/>')}`;

export const IMAGE_BUTTON = `<input type="image" src="${BUTTON_IMAGE}" alt="Submit application">`;
export const SCRIPT_LINK = '<a href="javascript:document.forms[0].submit()">Submit application</a>';

const range = (first: number, length: number) => Array.from({ length }, (_, index) => first + index);
const row = (label: string, cell: string) =>
  `<tr><td align="right"><font color="red">*</font> <b>${label}:</b></td><td>${cell}</td></tr>`;

function tablePage(button: string, held: Record<string, string>) {
  const box = (name: string, attributes = "") => `<input name="${name}" value="${held[name] ?? ""}" ${attributes}>`;
  const list = (name: string, texts: (string | number)[], attributes = "") =>
    `<select name="${name}" ${attributes}><option value="">--</option>${options(texts.map(String), held[name])}</select>`;
  const radio = (text: string) =>
    `<input type="radio" name="here" value="${text}" ${held.here === text ? "checked" : ""}>${text}`;
  const postBack = `onchange="setTimeout(() => { form.action = '/jobs/41'; form.submit() }, 0)"`;
  const digits = 'size="3" maxlength="3"';
  return `<html><title>Tide Data Engineer</title><body>${HEADING}<form method="post" action="${SEND}">
    <table width="700"><tr><td>
      <table><tr><td>First name *</td><td>Last name *</td></tr>
        <tr><td>${box("given")}</td><td>${box("family")}</td></tr></table>
    </td></tr><tr><td><table>
      ${row("E-mail address", box("mail"))}
      ${row("Country", list("country", Object.keys(DISTRICTS), postBack))}
      ${row("City", list("city", DISTRICTS[held.country ?? ""] ?? []))}
      ${row("Phone", `(${box("tel1", digits)}) ${box("tel2", digits)} - ${box("tel3", 'size="4" maxlength="4"')}`)}
      ${row("Earliest start date", `${list("month", MONTHS)} / ${list("day", range(1, 31))} / ${list("year", range(2026, 9))}`)}
      ${row("Are you legally authorized to work in Portugal?", `<table><tr><td>${radio("Yes")}</td><td>${radio("No")}</td></tr></table>`)}
    </table></td></tr><tr><td align="center">${button}</td></tr></table></form>`;
}

/** No label elements, tables within tables, and a list that posts the whole form back to fill the next one. */
export function tableForm(button: string): Site {
  return {
    "/jobs/41": ({ posts }) => tablePage(button, posts.at(-1)?.fields ?? {}),
    [SEND]: page(CONFIRMATION),
  };
}
