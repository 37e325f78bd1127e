import "./global-jquery";
import "jquery-ui-dist/jquery-ui";
import "jquery-ui-dist/jquery-ui.structure.css";
import "select2/dist/css/select2.css";
import "choices.js/public/assets/styles/choices.css";
import "flatpickr/dist/flatpickr.css";
import "quill/dist/quill.snow.css";
import Choices from "choices.js";
import flatpickr from "flatpickr";
import $ from "jquery";
import Quill from "quill";
import select2 from "select2";
import { ASK, CITIES, COUNTRIES, DEGREES, LANGUAGES, SCHOOLS, SOURCES } from "./questions";

select2(window, $);

function ask(name, markup) {
  const control = $(markup).attr({ id: name, name });
  const label = $("<label>").attr("for", name).text(`${ASK[name]} *`);
  $('<div class="row">').append(label, control).appendTo("#questions");
  return control;
}

const select = (texts, first = "<option></option>") => `${first}${texts.map((text) => `<option>${text}`).join("")}`;

ask("country", `<select>${select(COUNTRIES)}</select>`).select2({ width: "20rem", placeholder: "Where you live" });
ask("speaks", `<select multiple>${select(LANGUAGES, "")}</select>`).select2({ width: "20rem" });
ask("school", `<select>${select(SCHOOLS)}</select>`).select2({ width: "20rem", minimumInputLength: 3 });
new Choices(ask("degree", `<select>${select(DEGREES, '<option value="">Please choose')}</select>`)[0]);
new Choices(ask("heard", `<select>${select(SOURCES, '<option value="">Please choose')}</select>`)[0], {
  searchEnabled: false,
});
ask("city", "<input>").autocomplete({
  source: CITIES,
  change(_, { item }) {
    if (!item) this.value = "";
  },
});
flatpickr(ask("start", "<input>")[0]);

const editor = new Quill(ask("why", "<div>")[0], { theme: "snow", placeholder: "A few sentences" });
document.forms[0].addEventListener("formdata", ({ formData }) => formData.set("why", editor.getText().trim()));
