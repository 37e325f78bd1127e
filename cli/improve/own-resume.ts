import { resolve } from "node:path";
import type { Resume } from "../../core/documents/check/resume";
import { BadInput } from "../../facts/bad-input";
import type { Setup } from "../applying/world";

/** A resume that cannot be read at all is for `check` and `doctor` to explain. */
export async function ownResume({ home, facts }: Setup): Promise<Resume | undefined> {
  const { resume } = facts.documents;
  if (!resume || !/\.pdf$/i.test(resume)) return undefined;
  const { readResume } = await import("../documents/check");
  try {
    return await readResume(resolve(home.root, resume));
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}
