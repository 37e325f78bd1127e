import { only } from "../../collections";
import { FACETS, type Meaning } from "../../meaning";
import { terms } from "../../vocabulary";
import type { Asked, Rule } from "../rule";

export const IDENTITY_RULES: Rule[] = FACETS.map((facet) => ({
  needs: [facet],
  allows: ["identify", "status", "how", "protected", "current"],
  answer: facet === "gender" || facet === "race" ? "value" : "either",
  amid: true,
  means: ({ clause }) => ({ topic: "selfIdentification", facet, ...(clause.has("protected") && { narrowed: true }) }),
}));

/** A long survey question is known by its one facet together with options that only such a question has. */
export function readSurvey({ clause, question }: Asked): Meaning | undefined {
  const facet = only(FACETS.filter((each) => clause.has(each)));
  if (!facet || clause.has("otherPerson", "otherIdentity", "agree", "experience")) return undefined;
  if (facet === "gender") {
    const genders = question.options.flatMap((option) => terms("gender").keysIn(option));
    return genders.includes("female") && genders.includes("male") ? { topic: "selfIdentification", facet } : undefined;
  }
  const canDecline = question.options.some((option) => terms("reply").keysIn(option).includes("decline"));
  return canDecline ? { topic: "selfIdentification", facet, narrowed: true } : undefined;
}
