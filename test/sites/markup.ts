import { SEND, type Site } from "../support/employer";

const STYLE = `
  body { font: 16px/1.4 sans-serif; max-width: 46rem; margin: 1.5rem auto; color: #223 }
  .row, fieldset { margin: 0 0 1rem; position: relative } fieldset { border: 0; padding: 0 }
  .row > label:first-child, .ask, legend { display: block; font-weight: 600; padding: 0 }
  input, select, textarea, button { font: inherit; padding: .35rem } fieldset label { margin-right: 1rem }
  [role=alert] { color: #b00 } [aria-pressed=true] { background: #246; color: white }
  [role=listbox] { position: absolute; z-index: 2; margin: 0; padding: 0; background: white; border: 1px solid }
  [role=option] { display: block; padding: .3rem 1rem; cursor: pointer }
  .box { border: 1px solid #778; padding: .5rem; min-height: 1.4rem } iframe { border: 0 }`;

export function page(body: string, { title = "Tide Data Engineer at Larkspur Ferries", lang = "en" } = {}) {
  return `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>${title}</title>
    <style>${STYLE}</style><main>${body}</main>`;
}

export const HEADING = `<script type="application/ld+json">${JSON.stringify({
  "@type": "JobPosting",
  title: "Tide Data Engineer",
  hiringOrganization: { "@type": "Organization", name: "Larkspur Ferries" },
  jobLocation: { "@type": "Place", address: { addressLocality: "Lisbon", addressCountry: "PT" } },
})}</script><h1>Tide Data Engineer</h1><p>Larkspur Ferries · Lisbon, Portugal</p>`;

export const RECEIPT = "We have received your application";
export const CONFIRMATION = `<h1>All aboard</h1><p>${RECEIPT}. Your reference is LF-2093.</p>`;

/** A label that ends in a star belongs to a required field. */
const required = (label: string) => (label.endsWith("*") ? "required" : "");

export function input(name: string, label: string, attributes = "") {
  return `<div class="row"><label for="${name}">${label}</label>
    <input id="${name}" name="${name}" ${required(label)} ${attributes}></div>`;
}

export function textarea(name: string, label: string) {
  return `<div class="row"><label for="${name}">${label}</label>
    <textarea id="${name}" name="${name}" rows="3" cols="60" ${required(label)}></textarea></div>`;
}

export function options(texts: (string | number)[], chosen?: string) {
  return texts.map((text) => `<option ${text === chosen ? "selected" : ""}>${text}</option>`).join("");
}

export function select(name: string, label: string, texts: string[], chosen?: string) {
  return `<div class="row"><label for="${name}">${label}</label><select id="${name}" name="${name}" ${required(label)}>
    <option value="">—</option>${options(texts, chosen)}</select></div>`;
}

export function radios(name: string, label: string, texts = ["Yes", "No"], chosen?: string) {
  const buttons = texts.map(
    (text) => `<label><input type="radio" name="${name}" value="${text}" ${required(label)}
      ${text === chosen ? "checked" : ""}> ${text}</label>`,
  );
  return `<fieldset><legend>${label}</legend>${buttons.join("")}</fieldset>`;
}

export function checkbox(name: string, label: string, attributes = "") {
  return `<p><label><input type="checkbox" name="${name}" ${required(label)} ${attributes}> ${label}</label></p>`;
}

export function checkboxes(name: string, label: string, texts: string[]) {
  const boxes = texts.map((text) => `<label><input type="checkbox" name="${name}" value="${text}"> ${text}</label>`);
  return `<fieldset><legend>${label}</legend>${boxes.join("")}</fieldset>`;
}

export const CONTACT =
  input("given", "First name *") + input("family", "Last name *") + input("mail", "E-mail address *", 'type="email"');

/** What the test applicant's facts put into `CONTACT`. */
export const CONTACT_ANSWERS = { given: "Inês", family: "Varela-Brandão", mail: "ines.varela@example.org" };

export const CERTIFY = checkbox("truth", "I certify that the information I have given is true and complete. *");

export function form(fields: string, button = "Submit application", action = SEND) {
  return `<form method="post" action="${action}" enctype="multipart/form-data">
    ${fields}<button name="forward">${button}</button></form>`;
}

/** The contact fields, then `more`. `after` follows the form, and is the place for a script. */
export function formPage(more = "", after = "") {
  return page(HEADING + form(CONTACT + more) + after);
}

export function oneScreen(more = "", after = ""): Site {
  return { "/jobs/41": formPage(more, after), [SEND]: page(CONFIRMATION) };
}

export function postingPage(more = '<a href="/jobs/41/apply">Apply for this job</a>') {
  return page(`${HEADING}<h2>The work</h2><p>You will turn tide tables and ticket sales into timetables.</p>${more}`);
}

/** Sends the form without leaving the page, then runs `script`, which may use `form` and `main`. */
export function sendInPlace(script: string) {
  return `<script>{
    const form = document.forms[0], main = document.querySelector("main");
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const reply = await fetch(form.action, { method: "POST", body: new FormData(form) });
      ${script}
    });
  }</script>`;
}
