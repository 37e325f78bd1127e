import type { Run } from "./outline";
import { lineage } from "./tree";
import { REQUIRED_MARK } from "./wording";

const MARKED = "[role=alert], [aria-live=assertive], [class*=error i], [class*=invalid-feedback], [class*=danger]";
/** A whole row is often marked as having an error, and its label is not the message. */
const NOT_A_MESSAGE = "a, button, label, legend, h1, [role=button], [role=option]";

function isRed(element: Element): boolean {
  const [red = 0, green = 0, blue = 0] =
    getComputedStyle(element)
      .color.match(/[\d.]+/g)
      ?.map(Number) ?? [];
  return red >= 150 && green < 85 && blue < 85;
}

/** Whether a piece of text is an error or a warning, by its markup or its colour. */
export function isComplaint({ parent, text, concealed }: Run): boolean {
  if (concealed || !/\p{L}/u.test(text) || (text.includes("*") && REQUIRED_MARK.test(text))) return false;
  const near = [...lineage(parent).take(5)];
  if (near.slice(0, 3).some((element) => element.matches(NOT_A_MESSAGE))) return false;
  const marked = near.find((element) => element.matches(MARKED));
  return (marked !== undefined && !marked.querySelector("input, select, textarea")) || isRed(parent);
}
