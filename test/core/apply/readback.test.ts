import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { holds, readsAs } from "../../../core/apply/filling/readback";
import { field } from "./pages";

test("a mask's punctuation changes nothing, and a lost digit or decimal point does", () => {
  expect(readsAs("(212) 555-0188", "2125550188")).toBe(true);
  expect(readsAs("$90,000.00", "90000")).toBe(true);
  expect(readsAs("(121) 255-5018", "+1 212 555 0188")).toBe(false);
  expect(readsAs("37", "3.7")).toBe(false);
});

test("two different numbers never read alike", () => {
  const property = fc.property(fc.nat(), fc.nat(), (a, b) => readsAs(a.toLocaleString("en"), String(b)) === (a === b));
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test("what a site filled in must be right to the letter", () => {
  const parsed = field("Last name", { value: ["DE LA CRUZ"] });
  expect(holds(parsed, { kind: "text", spellings: ["de la Cruz"] }, false)).toBe(false);
  expect(holds(parsed, { kind: "text", spellings: ["de la Cruz"] }, true)).toBe(true);
});
