import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { Typesetter } from "../../ports/typesetter";
import { engineFor, type Sources } from "./sources";

const DEADLINE_MS = 60_000;
const COPY = "source";
const CROSS_REFERENCES = /\.(aux|out|toc)$/;

/** Fills a cache folder aside and moves it into place whole, so that no run sees half of another's work. */
export async function fillOnce(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(folder)) return;
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(`${folder}.part-`);
  try {
    await fill(draft);
    renameSync(draft, folder);
  } catch (error) {
    // Another run got there first, with the same content.
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Builds a copy under `folder`. An earlier build's cross-references save the passes that would settle them. */
export function buildCopy(
  sources: Sources,
  { folder, earlier }: { folder: string; earlier?: string },
  typesetter: Typesetter,
): ReturnType<Typesetter["build"]> {
  const root = commonFolder([...sources.files.keys()]);
  const copyOf = (file: string): string => join(folder, COPY, relative(root, file));
  if (earlier) {
    const filter = (path: string): boolean => CROSS_REFERENCES.test(path) || statSync(path).isDirectory();
    cpSync(join(earlier, COPY), join(folder, COPY), { recursive: true, filter });
  }
  for (const [file, bytes] of sources.files) {
    mkdirSync(dirname(copyOf(file)), { recursive: true });
    writeFileSync(copyOf(file), bytes, "latin1");
  }
  const date = statSync(sources.main).mtime;
  return typesetter.build({ main: copyOf(sources.main), engine: engineFor(sources), date, deadlineMs: DEADLINE_MS });
}

export function removeCopy(folder: string): void {
  rmSync(join(folder, COPY), { recursive: true });
}

/** The copy starts here, so that `../common/header.tex` is inside it too. */
function commonFolder(files: string[]): string {
  let folder = dirname(files[0] ?? "");
  while (files.some((file) => relative(folder, file).startsWith(`..${sep}`))) folder = dirname(folder);
  return folder;
}
