import { CERTIFY, CONTACT_ANSWERS, form, input, radios } from "../markup";
import { type Draft, LISTS, type Step } from "./draft";
import { historyFields, listHeading } from "./history";
import type { PortalOptions } from "./options";

const TITLES: Record<Step, string> = {
  contact: "Contact details",
  resume: "Resume",
  history: "Experience",
  questions: "Questions",
  review: "Review and certify",
};
const CONTACT = { given: "First name", family: "Last name", mail: "E-mail address", city: "City", zip: "Postcode" };
const QUESTIONS = {
  authorized: "Are you legally authorized to work in Portugal?",
  rota: "Can you take part in an on-call rota?",
};

/** What the test applicant's facts put into the contact and questions steps. */
export const ANSWERS = { ...CONTACT_ANSWERS, city: "Porto", zip: "4050-123", authorized: "Yes", rota: "Yes" };

export interface View {
  /** The application's address. A step's own is `${path}/${step}`. */
  path: string;
  steps: Step[];
  draft: Draft;
  options: PortalOptions;
}

export const isWhole = ({ steps, draft }: View) => steps.every((step) => step === "review" || draft.saved.has(step));

export function stepScreen(view: View, step: Step, notice = "") {
  const { path, steps, options } = view;
  const sections = options.layout === "sections";
  const index = steps.indexOf(step);
  const onward = sections ? "Save" : "Next";
  const body = form(fields(view, step), step === "review" ? "Submit application" : onward, `${path}/${step}`);
  const content = `<h2>${TITLES[step]}</h2>${notice}${body}`;
  if (sections) return `${tabs(view, step)}<div role="tabpanel">${content}</div>`;
  const back = index > 0 ? `<p><a href="${path}/${steps[index - 1]}">Back</a></p>` : "";
  return `<p>Step ${index + 1} of ${steps.length}</p>${content}${back}`;
}

function tabs(view: View, current: Step) {
  const buttons = view.steps.map((step) => {
    const state = view.draft.saved.has(step) ? " (complete)" : " (incomplete)";
    const grey = step === "review" && !isWhole(view);
    return `<button role="tab" aria-selected="${step === current}" ${grey ? "disabled" : ""}
      onclick="location = '${view.path}/${step}'">${TITLES[step]}${step === "review" ? "" : state}</button>`;
  });
  return `<p>Save every section, then certify your application.</p><div role="tablist">${buttons.join(" ")}</div>`;
}

function fields(view: View, step: Step) {
  const { draft, options } = view;
  switch (step) {
    case "contact":
      return Object.entries(CONTACT)
        .map(([name, label]) => input(name, `${label} *`, `value="${Bun.escapeHTML(draft.fields[name] ?? "")}"`))
        .join("");
    case "resume":
      return draft.resume
        ? `${input("cv", "Resume", 'type="file"')}<p>Uploaded: ${Bun.escapeHTML(draft.resume.name)}</p>`
        : input("cv", "Resume *", 'type="file"');
    case "history":
      return historyFields(draft.history, options.entries ?? "inline");
    case "questions":
      return Object.entries(QUESTIONS)
        .map(([name, label]) => radios(name, `${label} *`, ["Yes", "No"], draft.fields[name]))
        .join("");
    case "review":
      return summary(view) + CERTIFY;
  }
}

function summary({ path, steps, draft, options }: View) {
  const shown = { ...draft.fields, ...options.misprints };
  const labelled = (labels: Record<string, string>) =>
    Object.entries(labels).map(([name, label]) => [label, shown[name] ?? ""]);
  const rows: Record<Step, string[][]> = {
    contact: labelled(CONTACT),
    resume: [["Resume", draft.resume?.name ?? ""]],
    history: LISTS.flatMap((list) =>
      draft.history[list].map(({ current, ...entry }, index) => [
        `${listHeading(list)} ${index + 1}`,
        [...Object.values(entry), ...(current ? ["Present"] : [])].join(", "),
      ]),
    ),
    questions: labelled(QUESTIONS),
    review: [],
  };
  const sections = steps.slice(0, -1).map((step) => {
    const list = rows[step].map(([label, value = ""]) => `<dt>${label}</dt><dd>${Bun.escapeHTML(value)}</dd>`);
    return `<section><h3>${TITLES[step]}</h3><dl>${list.join("")}</dl><a href="${path}/${step}">Edit</a></section>`;
  });
  return sections.join("");
}
