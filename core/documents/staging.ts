import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { BadInput } from "../../facts/bad-input";
import type { DocumentKind } from "../../facts/question";

export interface StagedFile {
  path: string;
  name: string;
  sha256: string;
}

const KINDS: DocumentKind[] = ["resume", "coverLetter"];

function hashOf(path: string): string {
  return Bun.SHA256.hash(readFileSync(path), "hex");
}

/** The one folder that files are uploaded from, and the record of what was put there. */
export class Staging {
  private readonly files = new Map<DocumentKind, StagedFile>();

  /** Stages the documents that the facts name. Throws `BadInput` for one that cannot be sent. */
  constructor(home: { root: string; staged: string; facts: string }, documents: Partial<Record<DocumentKind, string>>) {
    for (const kind of KINDS) {
      const named = documents[kind];
      if (!named) continue;
      const source = resolve(home.root, named);
      const problem = problemWith(source);
      if (problem) throw new BadInput(`${home.facts}: documents.${kind} names ${source}, ${problem}`);
      this.files.set(kind, stage(source, home.staged));
    }
  }

  fileFor(kind: DocumentKind): StagedFile | undefined {
    return this.files.get(kind);
  }

  /** Whether a path is a file that was staged, and still holds the same bytes. */
  vouchesFor(path: string): boolean {
    const file = this.files.values().find((each) => each.path === path);
    return file !== undefined && existsSync(path) && hashOf(path) === file.sha256;
  }
}

function problemWith(source: string): string | undefined {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats?.isFile()) return "which is missing. Put the file there, or correct the path.";
  return stats.size === 0 ? "which is empty. Save the document again." : undefined;
}

/** A folder for each content keeps the file's own name, and keeps one run from replacing what another is sending. */
function stage(source: string, staged: string): StagedFile {
  const sha256 = hashOf(source);
  const folder = join(staged, sha256.slice(0, 12));
  const file = { path: join(folder, basename(source)), name: basename(source), sha256 };
  if (existsSync(file.path) && hashOf(file.path) === sha256) return file;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const partial = `${file.path}.${process.pid}.part`;
  copyFileSync(source, partial);
  renameSync(partial, file.path);
  return file;
}
