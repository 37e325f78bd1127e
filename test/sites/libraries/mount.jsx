import { createRoot } from "react-dom/client";

const answers = {};

/** A change handler. The employer receives what the library reported, and not what its markup shows. */
export const keep = (name) => (value) => {
  answers[name] = value;
};

/** Draws the questions inside the page's form, which sends their answers with its own. */
export function mount(questions) {
  document.forms[0].addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of Object.entries(answers)) {
      formData.delete(name);
      for (const each of [value ?? []].flat()) formData.append(name, each);
    }
  });
  createRoot(document.getElementById("questions")).render(<div style={{ display: "grid", gap: 20 }}>{questions}</div>);
}
