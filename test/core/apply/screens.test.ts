import { expect, test } from "bun:test";
import { button, field, page } from "./pages";

function isFinal(name: string, parts = {}) {
  const screen = page({ fields: [field("Name"), field("Email")], controls: [button(name)], ...parts });
  return screen.kind === "form" ? screen.forward?.final : undefined;
}

test("a forward button is final unless something shows that a step follows", () => {
  expect(isFinal("Next")).toBe(false);
  expect(isFinal("Continue", { progress: { step: 1, of: 3, ahead: [] } })).toBe(false);
  expect(isFinal("Let's go")).toBe(true);
  expect(isFinal("Submit", { progress: { step: 1, of: 3, ahead: [] } })).toBe(true);
  expect(isFinal("Continue", { progress: { step: 3, of: 3, ahead: [] } })).toBe(true);
  expect(isFinal("Continue", { progress: { step: 2, of: 3, ahead: ["Confirmation"] } })).toBe(true);
  expect(isFinal("Next", { headings: ["Review your answers"] })).toBe(true);
  expect(isFinal("Next", { lines: ["By clicking Next you submit your application."] })).toBe(true);
  expect(isFinal("Next", { fields: [field("I certify that this is true", { kind: "checkbox" })] })).toBe(true);
});

test("a social sign-in or a withdrawal is never the way on", () => {
  expect(isFinal("Continue with Google")).toBeUndefined();
  expect(isFinal("Withdraw application")).toBeUndefined();
});

test("Apply on a page that already holds the applicant's details may send", () => {
  const entry = (lines: string[]) => {
    const screen = page({ controls: [button("Apply")], lines }, false);
    return screen.kind === "posting" && screen.entry.final;
  };
  expect(entry(["We build boats."])).toBe(false);
  expect(entry(["Applying as ada@example.com"])).toBe(true);
});

test("a posting is closed by a statement, and not by a condition", () => {
  expect(page({ lines: ["This position has been filled."] }, false).kind).toBe("closed");
  expect(page({ lines: ["We will tell you when this position has been filled."] }, false).kind).toBe("unknown");
  expect(page({ lines: ["If you have already applied, sign in."] }, false).kind).toBe("unknown");
});

test("a newsletter box is no part of the application", () => {
  const newsletter = field("Email", { form: "news", kind: "email" });
  const controls = [button("Subscribe", { form: "news" }), button("Apply now", { submits: false })];
  expect(page({ fields: [newsletter], controls }, false)).toMatchObject({ kind: "posting", fields: [] });
});
