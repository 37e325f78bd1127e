import { SEND, type Site } from "../../support/employer";
import { CERTIFY, CONFIRMATION, CONTACT, HEADING, input, page, radios } from "../markup";

const PANELS = Object.entries({
  "About you": CONTACT,
  Address: input("city", "City *") + input("zip", "Postcode *"),
  Questions:
    radios("authorized", "Are you legally authorized to work in Portugal? *") +
    radios("rota", "Can you take part in an on-call rota? *"),
  Finish: `${CERTIFY}<button name="forward">Submit application</button>`,
});

const tabs = PANELS.map(
  ([title], index) => `<button type="button" role="tab" aria-selected="${index === 0}">${title}</button>`,
);
const panels = PANELS.map(([, fields], index) => `<div role="tabpanel" ${index ? "hidden" : ""}>${fields}</div>`);

/** One form behind four tabs, with neither Next nor Save. */
export const tabbedForm: Site = {
  "/jobs/41": page(`${HEADING}<div role="tablist">${tabs.join(" ")}</div>
    <form method="post" action="${SEND}" enctype="multipart/form-data">${panels.join("")}</form>
    <script>
      const tabs = [...document.querySelectorAll("[role=tab]")], panels = document.querySelectorAll("[role=tabpanel]");
      for (const chosen of tabs) chosen.onclick = () => tabs.forEach((tab, index) => {
        tab.setAttribute("aria-selected", tab === chosen);
        panels[index].hidden = tab !== chosen;
      });
    </script>`),
  [SEND]: page(CONFIRMATION),
};
