import { afterAll, expect, test } from "bun:test";
import { connectToChrome } from "../../../adapters/browser/chrome";
import { endpointOf } from "../../../adapters/browser/launch";
import { scopeOf } from "../../../core/apply/screens/application";
import { forwardOn } from "../../../core/apply/screens/forward";
import { jobOn } from "../../../core/apply/screens/posting";
import { Deadline } from "../../../core/ports/deadline";
import { startChromium } from "../../support/chromium";

const chromium = await startChromium();
const browser = await connectToChrome(await endpointOf(chromium.url), new Deadline(300));
const tab = await browser.openTab();
const pages: string[] = [];
const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch: ({ url }) =>
    new Response(pages[Number(new URL(url).pathname.slice(1))], {
      headers: { "content-type": "text/html; charset=utf-8" },
    }),
});

afterAll(async () => {
  await chromium.stop();
  await server.stop(true);
});

async function snapshotOf(html: string) {
  await tab.goto(`${server.url}${pages.push(`<!doctype html>${html}`) - 1}`);
  return tab.snapshot();
}

const UNSEEN = "position:absolute;width:1px;height:1px;overflow:hidden";
const box = (label: string) => `<p><label>${label} <input></label></p>`;
const APPLICATION = `<form>${["Name", "Email", "Phone", "City"].map(box).join("")}<button>Send</button></form>`;

// A star in the expected labels stands for a required field.
test.each<[string, string, string[]]>([
  [
    "an upload's label leaves out its button",
    `<label><div>Resume</div><a>Pick one from disk <input type=file></a></label>`,
    ["Resume"],
  ],
  [
    "an upload is named by the link that offers it, and not by the nearest",
    `<ul><li><a>Attach your CV</a><li><a>Use a saved profile</a></ul><input type=file hidden>${box("Name")}`,
    ["Attach your CV", "Name"],
  ],
  [
    "an upload under tabs is named by the heading in its box",
    `<p><a role=tab>Role</a></p><div><input type=file hidden><h3>Start from a resume</h3></div>${box("Name")}`,
    ["Start from a resume", "Name"],
  ],
  [
    "an upload's own words and size limit say nothing in any language",
    `<div><p>Motivatiebrief</p><label>Kies een bestand of sleep hier (max. 4 MB) <input type=file></label></div>`,
    ["Motivatiebrief"],
  ],
  [
    "a label does not swallow a list inside it",
    `<label>Mobile <div role=combobox aria-label="Dial code">+351</div><input type=tel></label>`,
    ["Dial code", "Mobile"],
  ],
  [
    "a class does not make an optional field required",
    `<label for=site class=room-for-required>Website</label><input id=site aria-required=false>`,
    ["Website"],
  ],
  [
    "the parts of a name take their caption's star",
    `<fieldset><legend>Your name *</legend>
      <label for=a style="${UNSEEN}">Given</label><input id=a><label for=b style="${UNSEEN}">Family</label><input id=b>
    </fieldset>`,
    ["Given*", "Family*"],
  ],
  [
    "a box that backs two buttons is no field",
    `<div><p>Can you drive?</p><div><button>Yes</button><button>No</button><input type=checkbox tabindex=-1></div></div>`,
    ["Can you drive?"],
  ],
  [
    "a search box, a language switch and a sign-in box are no part of the application",
    `<select aria-label="Change language"><option>English<option>Dansk</select>${box("Search this site")}
    <form>${box("Member number *")}<label>PIN <input type=password></label><button>Sign in</button></form>${APPLICATION}`,
    ["Name", "Email", "Phone", "City"],
  ],
  [
    "the filters over a list of jobs are no form",
    `<form>${box("Search open positions")}<label>Team <select><option>All<option>Sales</select></label></form>`,
    [],
  ],
])("%s", async (_, html, expected) => {
  const { fields } = scopeOf(await snapshotOf(html));
  expect(fields.map(({ label, required }) => `${label}${required ? "*" : ""}`)).toEqual(expected);
});

test("a page in another alphabet gives its language and its way on", async () => {
  const snapshot = await snapshotOf(`<html lang=uk-UA>${box("Місто")}<button>Продовжити</button>`);
  expect(jobOn(snapshot).language).toBe("uk");
  expect(forwardOn(snapshot, scopeOf(snapshot))?.control.name).toBe("Продовжити");
});

test("a trail of breadcrumbs is no list of steps", async () => {
  const trail = `<ol><li><a href=/>Start</a><li><a aria-current=page>Jobs</a></ol>`;
  expect((await snapshotOf(`<div>${trail}</div>`)).progress?.step).toBe(2);
  expect((await snapshotOf(`<div id=siteBreadCrumb>${trail}</div>`)).progress).toBeUndefined();
});
