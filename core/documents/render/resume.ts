import type { Models } from "../../models/models";
import { orderFor } from "../order";
import type { Applying } from "./page";
import { rephrase } from "./rephrase";
import { type Section, sectionsOf } from "./sections";
import { type Press, type Printed, typeset } from "./typeset";

export interface RenderedResume {
  pdf: Uint8Array;
  /** What the user should know of it, a sentence each. */
  notes: string[];
}

/** The resume that the facts hold, with each list of bullets ordered for the job. */
export async function renderResume(applying: Applying, tools: Press & { models: Models }): Promise<RenderedResume> {
  const { facts, job } = applying;
  const plain = sectionsOf(facts);
  const bullets = plain.flatMap(({ entries }) => entries.flatMap((entry) => entry.bullets ?? []));
  const { wordings, notes } = await rephrase(facts.documents.rephrase ? bullets : [], job, tools.models);
  const tailored = withBullets(plain, (list) =>
    orderFor(list, job)
      .flatMap((index) => list[index] ?? [])
      .map((bullet) => wordings.get(bullet) ?? bullet),
  );

  const printed = await typeset(tailored, applying, tools);
  if (Bun.deepEquals(tailored, plain)) return { pdf: printed.pdf, notes: [...notes, ...warningsOn(printed)] };
  // Nothing is shorter than one page, so there is no need to print the other.
  if (!printed.drift && printed.pages.length === 1) return { pdf: printed.pdf, notes };

  const untailored = await typeset(plain, applying, tools);
  const isLonger = printed.pages.length > untailored.pages.length;
  const drift = printed.drift ?? (isLonger ? `it runs to ${printed.pages.length} pages` : undefined);
  if (!drift) return { pdf: printed.pdf, notes };
  const fallback = `The tailored resume was set aside, as ${drift}. The untailored one is used.`;
  return { pdf: untailored.pdf, notes: [fallback, ...warningsOn(untailored)] };
}

function withBullets(sections: Section[], change: (bullets: string[]) => string[]): Section[] {
  return sections.map((section) => ({
    ...section,
    entries: section.entries.map((entry) => ({ ...entry, bullets: entry.bullets && change(entry.bullets) })),
  }));
}

function warningsOn({ drift }: Printed): string[] {
  if (!drift) return [];
  return [`A tracking system may misread this resume: ${drift}. Look at the PDF, as a font may lack some letters.`];
}
