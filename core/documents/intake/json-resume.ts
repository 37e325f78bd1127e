import { z } from "zod";
import { readYamlFile } from "../../../facts/file/yaml";
import { resumeSchema } from "../../../facts/schema";
import type { Draft } from "./draft";

/** What earlier versions of the format called each key, by the key that holds it. */
const RENAMED: Record<string, Record<string, string>> = {
  root: { bio: "basics", hobbies: "interests" },
  basics: { website: "url", picture: "image" },
  location: { state: "region", country: "countryCode" },
  work: { company: "name", website: "url" },
  volunteer: { website: "url" },
  education: { gpa: "score", website: "url" },
  publications: { website: "url" },
  languages: { name: "language", level: "fluency" },
};

/** JSON is YAML, and that reader names the line of a mistake. */
export function readJsonResume(path: string): Draft {
  const draft = readYamlFile(
    path,
    z.preprocess((typed) => upgraded(typed, "root"), resumeSchema),
  );
  const { name, firstName, middleName, lastName } = draft.basics;
  const joined = firstName && lastName && [firstName, middleName, lastName].filter(Boolean).join(" ");
  return { ...draft, basics: { ...draft.basics, name: name ?? joined } };
}

function upgraded(value: unknown, place: string): unknown {
  if (Array.isArray(value)) return value.map((item) => upgraded(item, place));
  if (typeof value !== "object" || value === null) return value;
  // The first versions held these as { personal, work }.
  if (place === "email" || place === "phone") return "personal" in value ? value.personal : Object.values(value)[0];
  const entries = Object.entries(value);
  if (place === "profiles" && !("network" in value || "url" in value)) {
    return entries.map(([network, username]) => ({ network, username }));
  }
  return Object.fromEntries(
    entries.map(([key, inner]) => {
      const today = new Map(Object.entries(RENAMED[place] ?? {})).get(key);
      const name = today && !(today in value) ? today : key;
      return [name, upgraded(inner, name)];
    }),
  );
}
