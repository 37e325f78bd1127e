import type { Submission } from "../../support/employer";

export const LISTS = ["work", "education", "languages"] as const;
export type List = (typeof LISTS)[number];
export type Entry = Record<string, string>;
export type History = Record<List, Entry[]>;
export type Step = "contact" | "resume" | "history" | "questions" | "review";

/** What the employer holds of one application. */
export interface Draft {
  fields: Record<string, string>;
  resume?: Submission["files"][string];
  history: History;
  saved: Set<Step>;
}

export function emptyDraft(): Draft {
  return { fields: {}, history: { work: [], education: [], languages: [] }, saved: new Set() };
}

/** An entry's fields are named `list.key.field`. Blank ones are dropped. */
export function readHistory(fields: Submission["fields"]): History {
  const history = emptyDraft().history;
  for (const list of LISTS) {
    const entries = new Map<string, Entry>();
    for (const [name, value] of Object.entries(fields)) {
      const [owner, key, field] = name.split(".");
      if (owner === list && key && field && value) entries.set(key, { ...entries.get(key), [field]: value });
    }
    history[list] = [...entries.values()];
  }
  return history;
}

export const CURRENT_JOB = { title: "Data Engineer", company: "Maré Alta Logística", from: "03/2022", current: "Yes" };
export const PAST_JOB = { title: "Analyst", company: "Quillon Labs", from: "10/2019", to: "02/2022" };

/** What the test applicant's facts put into the history step. */
export const TRUE_HISTORY: History = {
  work: [CURRENT_JOB, PAST_JOB],
  education: [{ school: "Universidade do Minho", degree: "Master's degree", subject: "Statistics" }],
  languages: [
    { language: "Portuguese", level: "Native" },
    { language: "English", level: "Fluent" },
  ],
};
