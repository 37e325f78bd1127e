import { BadInput } from "../../../facts/bad-input";
import { addEntry, removeEntry } from "../../../facts/file/entries";
import type { Resume } from "../../documents/check/resume";
import type { Finding, ImproveWorld, Loop } from "../loop";
import type { Version } from "../versions";
import { unansweredIn } from "./met";
import { optionMappings } from "./options";
import { misreadFields, resumeTrouble } from "./parsing";
import { answersTo } from "./questions";
import { isSettled, type Suggestion, standsIn, subjectOf, suggestedSchema } from "./suggestion";
import { termSuggestions, wantedTerms } from "./terms";

/** More at once would not be read. The rest come next time. */
const MOST_AT_ONCE = 10;

function suggest(suggestions: Suggestion[], { facts, versions }: ImproveWorld): Finding[] {
  const made = new Set(versions.list("suggestion").map(({ change }) => subjectOf(suggestedSchema.parse(change))));
  const findings: Finding[] = [];
  for (const { summary, postings, ...item } of suggestions) {
    if (findings.length === MOST_AT_ONCE || made.has(subjectOf(item)) || isSettled(item, facts)) continue;
    made.add(subjectOf(item));
    const change = { kind: "suggestion", ...item };
    const version = versions.record({ loop: "answers", summary, evidence: { postings }, change, state: "suggested" });
    findings.push({ outcome: "suggested", summary, version, file: null });
  }
  return findings;
}

/** Suggests entries for facts.yaml. `ownResume` reads the user's PDF, where they have one that can be read. */
export function answersLoop(factsPath: string, ownResume: () => Promise<Resume | undefined>): Loop {
  return {
    name: "answers",
    async run(world): Promise<Finding[]> {
      const { db, facts, versions } = world;
      const [unanswered, wanted, resume] = [unansweredIn(db), wantedTerms(db, facts), await ownResume()];
      const suggestions = [
        ...optionMappings(unanswered, facts),
        ...answersTo(unanswered, facts),
        ...termSuggestions(wanted, facts),
      ];
      const trouble = [...misreadFields(db), ...(resume ? resumeTrouble(resume, wanted, facts) : [])];
      return [
        ...versions.atomically(() => suggest(suggestions, world)),
        ...trouble.map((summary): Finding => ({ outcome: "suggested", summary, version: null, file: null })),
      ];
    },
    undo(change): boolean {
      if (change.kind !== "suggestion") return false;
      removeEntry(factsPath, suggestedSchema.parse(change));
      return true;
    },
  };
}

/** Writes a suggestion to facts.yaml, if the facts still bear it out. */
export function accept(
  { version, state, change }: Version,
  factsPath: string,
  { facts, versions }: Pick<ImproveWorld, "facts" | "versions">,
): void {
  if (change.kind !== "suggestion") {
    throw new BadInput(`Version ${version} is no suggestion. \`earnest improve history\` lists those that are.`);
  }
  if (state === "active") return;
  const item = suggestedSchema.parse(change);
  const gone = item.drawnFrom.find((text) => !standsIn(facts, text));
  if (gone) throw new BadInput(`Version ${version} rests on "${gone}", which your facts no longer say. Leave it.`);
  // After a kill between the file and the version, the very entry is there already.
  const isWritten = facts[item.list].some((entry) => Bun.deepMatch(item.entry, entry));
  if (!isWritten && isSettled(item, facts)) {
    throw new BadInput(`Your facts have since settled what version ${version} suggests, and your own words stay.`);
  }
  versions.atomically(() => {
    addEntry(factsPath, item);
    versions.setState(version, "active", "You accepted it.");
  });
}
