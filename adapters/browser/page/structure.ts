// How a page is built, apart from what it says or asks.
import { lineage } from "./tree";

const DEPTH = 5;
const LONGEST_MARK = 60;
const TEXT_BOX = "input:is([type=text], [type=email], :not([type])):not([role=combobox])";
/** These come and go as a form is filled, or as an employer makes a field optional. */
const STATE = /^(ng|is|has)-|valid|error|focus|active|filled|empty|dirty|touched|required|optional|hover|loaded/i;

/** Drops what a build tool or a database makes up: "_input_80epu_28" is "_input", and "css-1d46vxi" is "css". */
function stemOf(name: string): string {
  const unhashed = name.replace(/(?<=^(?:css|sc|jsx|data-v))-.*|(?<=[A-Z]\w*)__[\w-]{5}$|--[\w-]{5}$/, "");
  return unhashed.replace(/[-_:.[]*[A-Za-z]*\d.*/, "").slice(0, LONGEST_MARK);
}

function marksOn(element: Element): string[] {
  const look = [...element.classList].find((name) => !STATE.test(name));
  const hooks = element.getAttributeNames().filter((name) => /^(?!aria-)[a-z]+-/.test(name) && !STATE.test(name));
  return [element.localName, `.${stemOf(look ?? "")}`, ...hooks.map((name) => `@${stemOf(name)}`).sort()];
}

function namesOf(box: Element): string[] {
  return [`=${stemOf(box.getAttribute("name") ?? "")}`, `#${stemOf(box.id)}`];
}

function isFor(purpose: RegExp, box: Element): boolean {
  return ["type", "name", "id", "autocomplete"].some((name) => purpose.test(box.getAttribute(name) ?? ""));
}

/**
 * One element and its nearest ancestors, a line for each. Employers choose their own questions, but all ask for an
 * e-mail address, so that box is the one described. A page with no form is known by its main heading.
 */
export function readStructure(answers: Element[], elements: Element[]): string[] {
  const boxes = answers.filter((answer) => answer.matches(TEXT_BOX));
  const box = boxes.find((each) => isFor(/mail/i, each)) ?? boxes.find((each) => !isFor(/search|keyword/i, each));
  const anchor = box ?? elements.find((each) => each.matches("h1")) ?? elements.find((each) => each.matches("h2"));
  const chain = lineage(anchor).take(DEPTH).toArray();
  // What stands around the form is the employer's own site.
  const edge = chain.findIndex((element) => element.matches("form, body"));
  return chain
    .slice(0, edge < 0 ? DEPTH : edge)
    .map((element) =>
      [...marksOn(element), ...(element === box ? namesOf(box) : [])].filter((mark) => !/^\W$/.test(mark)).join(" "),
    );
}
