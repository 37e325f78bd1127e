import { SEND, type Site } from "../support/employer";
import {
  CERTIFY,
  CONFIRMATION,
  CONTACT,
  checkbox,
  checkboxes,
  form,
  HEADING,
  input,
  oneScreen,
  page,
  radios,
  select,
  textarea,
} from "./markup";
import {
  buttonPair,
  combobox,
  dropdown,
  dropZone,
  followUp,
  richText,
  threePartDate,
  typeahead,
  uploadButton,
  WIDGET_SCRIPT,
} from "./widgets";

export const RESUME_INPUT = input("cv", "Resume *", 'type="file" accept=".pdf"');

export const nativeControls = oneScreen(
  [
    input("tel", "Phone number, with country code *", 'type="tel" pattern="\\+[0-9 ]+"'),
    input("street", "Street address"),
    input("zip", "Postcode *"),
    select("country", "Country of residence *", ["Poland", "Portugal", "Puerto Rico", "United States"]),
    input("profile", "LinkedIn profile", 'type="url"'),
    '<table><tr><td>Current employer</td><td><input name="q17"></td></tr></table>',
    RESUME_INPUT,
    select("years", "How many years of experience do you have with Python? *", ["0-2", "3-5", "6-9", "10+"]),
    radios("here", "Are you legally authorized to work in Portugal? *"),
    radios("britain", "Are you legally authorized to work in the United Kingdom? *"),
    checkboxes("speaks", "Which languages do you speak?", ["English", "Finnish", "Portuguese"]),
    input("start", "Earliest start date *", 'type="date"'),
    textarea("why", "What draws you to this role? *"),
    checkbox("privacy", "I have read the privacy notice. *"),
  ].join(""),
);

export const customControls: Site = {
  ...oneScreen(
    [
      input("tel", "Mobile phone *", 'type="tel" placeholder="___ ___ ___" data-mask="### ### ###"'),
      combobox("country", "Country *", ["Peru", "Poland", "Portugal", "Spain"]),
      typeahead("city", "Current city *", "/places"),
      dropdown("degree", "Highest level of education *", [
        "High school",
        "Bachelor’s degree",
        "Master’s degree",
        "PhD",
      ]),
      buttonPair("unaided", "Can you work in Portugal without visa sponsorship? *", ["No", "Yes"]),
      buttonPair("sponsor", "Will you now or in the future require visa sponsorship? *"),
      input("start", "Earliest start date *", 'placeholder="DD/MM/YYYY" data-mask="##/##/####"'),
      richText("project", "Describe a project that you are proud of. *"),
      uploadButton("cv", "Resume *"),
      dropZone("letter", "Cover letter"),
    ].join(""),
    WIDGET_SCRIPT,
  ),
  "/places": async () => {
    await Bun.sleep(400);
    return Response.json([
      "Porto Alegre, Brazil",
      "Porto-Novo, Benin",
      "Porto, Portugal",
      "Portsmouth, United Kingdom",
    ]);
  },
  "/uploads": "stored",
};

export const compoundControls = oneScreen(
  [
    select("dial", "Phone country code *", ["United States (+1)", "Spain (+34)", "Portugal (+351)", "Ireland (+353)"]),
    input("tel", "Phone number *", 'type="tel"'),
    threePartDate("start", "Earliest start date *", 2025),
    radios("rota", "Can you take part in an on-call rota? *"),
    followUp("rota", "Yes", select("nights", "Which nights can you cover? *", ["Weekends", "Weeknights"])),
    followUp("rota", "No", input("excuse", "What prevents you? *")),
  ].join(""),
  WIDGET_SCRIPT,
);

const inPortuguese = { title: "Engenharia de Dados na Barcas do Tejo", lang: "pt" };

export const portuguese: Site = {
  "/jobs/41": page(
    '<h1>Engenharia de Dados</h1><p>Barcas do Tejo · Lisboa, Portugal</p><a href="/candidatura">Candidatar-se</a>',
    inPortuguese,
  ),
  "/candidatura": page(
    `<h1>A sua candidatura</h1>${form(
      [
        input("nome", "Nome completo *"),
        input("correio", "E-mail *"),
        input("cidade", "Cidade *"),
        select("pais", "País *", ["Alemanha", "Brasil", "Portugal"]),
        input("cv", "Currículo *", 'type="file"'),
        radios("autorizada", "Tem autorização para trabalhar em Portugal? *", ["Não", "Sim"]),
        radios("visto", "Precisa de patrocínio de visto para trabalhar no Brasil? *", ["Não", "Sim"]),
        checkbox("privacidade", "Li e aceito a política de privacidade. *"),
        checkbox("novidades", "Quero receber novidades e promoções por e-mail."),
      ].join(""),
      "Enviar candidatura",
    )}`,
    inPortuguese,
  ),
  [SEND]: page("<h1>Obrigado!</h1><p>Recebemos a sua candidatura.</p>", inPortuguese),
};

/** Each step is a page that saves a draft. Only the last one's button sends. */
export function wizard(lastButton: string, { counter = true } = {}): Site {
  const step = (number: number, name: string, content: string) =>
    page(`${HEADING}${counter ? `<p>Step ${number} of 3</p>` : ""}<h2>${name}</h2>${content}`);
  return {
    "/jobs/41": step(1, "About you", form(CONTACT, "Next", "/steps/2")),
    "/steps/2": step(2, "Eligibility", form(radios("adult", "Are you at least 18 years old? *"), "Next", "/steps/3")),
    "/steps/3": step(3, "Declaration", form(counter ? input("city", "City *") : CERTIFY, lastButton)),
    [SEND]: page(CONFIRMATION),
  };
}
