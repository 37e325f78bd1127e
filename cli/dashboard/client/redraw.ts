import { Idiomorph } from "idiomorph";

const USERS_OWN = ["checked", "selected", "open", "disabled"];
const TYPED_IN = "textarea, input:not([type=hidden], [type=checkbox], [type=radio])";

let lastAsked = 0;

/** Brings the page up to date in place, and leaves alone what the user has typed, ticked or opened. */
export async function redraw(address: string, request?: RequestInit): Promise<void> {
  const asked = ++lastAsked;
  const response = await fetch(address, request);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const main = document.querySelector("main");
  if (!fresh || !main) throw new Error("The dashboard sent no page.");
  if (asked !== lastAsked) return;
  // The address names the notice, which a send rewrites when it ends.
  if (request) history.replaceState(null, "", response.url);
  Idiomorph.morph(main, [...fresh.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      beforeAttributeUpdated: (name: string, element: Element): boolean =>
        !USERS_OWN.includes(name) && !(name === "value" && element.matches(TYPED_IN)),
    },
  });
}
