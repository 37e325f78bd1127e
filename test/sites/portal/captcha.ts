import { type Employer, SEND, type Site } from "../../support/employer";
import { CONFIRMATION, formPage, page } from "../markup";

export const TOKEN = "passed-by-a-person";
export const PASSED = "Check passed";

/** The label fills the frame, so a click anywhere ticks the box. */
const CHALLENGE = page(
  `<label style="position: fixed; inset: 0; padding: 1.5rem">
    <input type="checkbox" name="check" onchange="parent.postMessage('${TOKEN}', '*')"> I am not a robot</label>`,
  { title: "CAPTCHA" },
);

/** As with real ones, the frame stays on the page once passed. */
function widget(employer: Employer) {
  return `<iframe title="CAPTCHA challenge" width="304" height="78" src="${employer.url("/captcha", "gatekeeper")}">
    </iframe><textarea name="captcha-response" style="display: none"></textarea><p id="verdict"></p>`;
}

function onPassed(script = "") {
  return `<script>addEventListener("message", ({ data }) => {
    if (data !== "${TOKEN}") return;
    document.forms[0].elements["captcha-response"].value = data;
    document.getElementById("verdict").textContent = "${PASSED}";
    ${script}
  })</script>`;
}

export const captchaInForm: Site = {
  "/jobs/41": (employer) => formPage(widget(employer), onPassed()),
  "/captcha": CHALLENGE,
  [SEND]: page(CONFIRMATION),
};

/** Each final click posts to `/clicks` and shows the challenge. Passing it sends the form. */
export const captchaOnSend: Site = {
  "/jobs/41": (employer) =>
    formPage(
      "",
      `${onPassed("document.forms[0].submit()")}<script>document.forms[0].onsubmit = (event) => {
        event.preventDefault();
        fetch("/clicks", { method: "POST", body: new FormData(event.target) });
        const challenge = ${JSON.stringify(`<p>Please prove that you are human.</p>${widget(employer)}`)};
        event.target.insertAdjacentHTML("beforeend", challenge);
      }</script>`,
    ),
  "/clicks": "held",
  "/captcha": CHALLENGE,
  [SEND]: page(CONFIRMATION),
};
