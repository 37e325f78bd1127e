import { html, SEND, type Site } from "../support/employer";
import { CONFIRMATION, CONTACT, form, formPage, HEADING, oneScreen, page, sendInPlace } from "./markup";

export function replying(body: string, status = 200): Site {
  return { ...oneScreen(), [SEND]: () => html(page(body), status) };
}

export const lateConfirmation = oneScreen(
  "",
  sendInPlace(`form.forward.disabled = true;
    form.forward.textContent = "Sending…";
    setTimeout(() => { main.innerHTML = ${JSON.stringify(CONFIRMATION)} }, 4000);`),
);

export const buttonGoesGrey = oneScreen("", sendInPlace("form.forward.disabled = true;"));

export const buttonNeverEnabled = oneScreen("", "<script>document.forms[0].forward.disabled = true</script>");

export const buttonEnabledOnceValid = oneScreen(
  "",
  `<script>
    const form = document.forms[0];
    form.forward.disabled = true;
    form.oninput = () => { form.forward.disabled = !form.checkValidity() };
  </script>`,
);

/** The words of a confirmation are on the page from the start, and the click only draws them again. */
export const thanksInAdvance = oneScreen(
  "",
  `<footer><p>Thank you for applying to Larkspur Ferries!</p></footer>
  ${sendInPlace('document.querySelector("footer").innerHTML += "";')}`,
);

export const hiddenConfirmation = oneScreen(
  "",
  sendInPlace(`main.insertAdjacentHTML("beforeend", ${JSON.stringify(`<div hidden>${CONFIRMATION}</div>`)});`),
);

export const REFUSAL = "Your application could not be submitted: this e-mail domain is not accepted.";

/** Turns the first try down on the form itself, and accepts the next. */
export const refusesOnce: Site = {
  "/jobs/41": formPage(
    '<p role="alert"></p>',
    sendInPlace(`if (reply.ok) main.innerHTML = ${JSON.stringify(CONFIRMATION)};
      else form.querySelector("[role=alert]").textContent = ${JSON.stringify(REFUSAL)};`),
  ),
  [SEND]: (employer) => html("", employer.applications.length === 1 ? 422 : 200),
};

/** The first button says that it submits, but only leads to `question`. */
export function falseSummit(question: string): Site {
  return {
    "/jobs/41": page(HEADING + form(CONTACT, "Submit application", "/more")),
    "/more": page(`<h1>A few more questions</h1><p>Step 2 of 2</p>${form(question)}`),
    [SEND]: page(CONFIRMATION),
  };
}

/** Promises a second step, then takes the application at the first. */
export const suddenEnd: Site = {
  "/jobs/41": page(`${HEADING}<p>Step 1 of 2</p>${form(CONTACT, "Next")}`),
  [SEND]: page(CONFIRMATION),
};
