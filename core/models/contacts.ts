import type { Contact } from "../../traces/contacts";

const KINDS_BY_KEY: [RegExp, Contact["kind"]][] = [
  [/email$/i, "email"],
  [/phone$/i, "phone"],
  [/address$/i, "address"],
  [/postalCode$/i, "postal code"],
];

/** Found by key at any depth, so that a reference's or a supervisor's details count like the applicant's own. */
export function contactsIn(facts: object): Contact[] {
  return contactsUnder("", facts);
}

function contactsUnder(key: string, value: unknown): Contact[] {
  if (typeof value === "object" && value !== null) {
    return Object.entries(value).flatMap(([innerKey, inner]) => contactsUnder(innerKey, inner));
  }
  const kind = KINDS_BY_KEY.find(([pattern]) => pattern.test(key))?.[1];
  return kind && typeof value === "string" ? [{ kind, value }] : [];
}
