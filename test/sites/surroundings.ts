import { SEND, type Site } from "../support/employer";
import { RESUME_INPUT } from "./forms";
import { CONFIRMATION, CONTACT, form, formPage, HEADING, oneScreen, page, postingPage, radios } from "./markup";

/** The form sits below the fold, in a frame served by `host`. */
export function framed(host: string): Site {
  return {
    "/jobs/41": (employer) =>
      postingPage(`<div style="height: 900px"></div>
        <iframe title="Application form" width="720" height="560" src="${employer.url("/embed", host)}"></iframe>`),
    "/embed": page(form(CONTACT + RESUME_INPUT + radios("adult", "Are you at least 18 years old? *"))),
    [SEND]: page(CONFIRMATION),
  };
}

/** Each input is in its own shadow root, nested in the one that holds the form, and gets its label through a slot. */
export const shadowed: Site = {
  "/jobs/41": page(`${HEADING}<crew-form></crew-form><script>
    customElements.define("crew-line", class extends HTMLElement {
      static formAssociated = true;
      connectedCallback() {
        const internals = this.attachInternals(), root = this.attachShadow({ mode: "open" });
        root.innerHTML = "<p><label><slot></slot> <input required></label></p>";
        root.addEventListener("input", ({ target }) => internals.setFormValue(target.value));
      }
    });
    document.querySelector("crew-form").attachShadow({ mode: "open" }).innerHTML = ${JSON.stringify(
      form(`<crew-line name="given">First name</crew-line><crew-line name="family">Last name</crew-line>
        <crew-line name="mail">E-mail address</crew-line>`),
    )};
  </script>`),
  [SEND]: page(CONFIRMATION),
};

const COOKIE_WALL = `<dialog aria-label="Cookies"><h2>Cookies on board</h2>
    <p>We and our partners use cookies to measure visits and personalise advertising.</p>
    <button name="allCookies">Accept all</button> <button name="cookieSettings">Manage preferences</button>
    <button name="fewestCookies">Necessary cookies only</button>
  </dialog><script>
    const wall = document.querySelector("dialog");
    wall.showModal();
    for (const button of wall.querySelectorAll("button")) button.onclick = () => wall.close();
  </script>`;

/** A cookie wall, a job-alert box that is not the application, and an Apply link that opens a new tab. */
export const busyPosting: Site = {
  "/jobs/41": postingPage(`<a href="/jobs/41/apply" target="_blank" rel="noopener">Apply now</a>
    <aside><h2>Get job alerts</h2><form method="post" action="/alerts">
      <label>E-mail <input type="email" name="alertMail"></label> <button name="subscribe">Subscribe</button>
    </form></aside>${COOKIE_WALL}`),
  "/jobs/41/apply": formPage(),
  [SEND]: page(CONFIRMATION),
};

export const withDialogs = oneScreen(
  "",
  `<script>
    alert("Welcome! This form takes about two minutes.");
    document.forms[0].onsubmit = () => confirm("Submit your application now?");
  </script>`,
);

export const restless: Site = {
  ...oneScreen(
    "",
    `<p id="clock"></p><script>
      setInterval(() => { clock.textContent = "Next sailing in " + (9e5 - Math.round(performance.now())) + " ms" }, 40);
      setInterval(() => fetch("/sailings"), 150);
      fetch("/long-poll");
    </script>`,
  ),
  "/sailings": "on time",
  "/long-poll": () => new Promise(() => {}),
};
