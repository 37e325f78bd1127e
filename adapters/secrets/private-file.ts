import { Database } from "bun:sqlite";
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import type { Problem } from "../../core/ports/secrets";

const LONGEST_WAIT_MS = 15_000;
const entriesSchema = z.record(z.string(), z.string());

/** A JSON object of strings that only its owner may read, replaced whole or not at all. */
export class PrivateFile {
  constructor(private readonly path: string) {}

  read(): Map<string, string> | Problem {
    try {
      const text = new TextDecoder().decode(readFileSync(this.path));
      return new Map(Object.entries(entriesSchema.parse(JSON.parse(text))));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "ENOENT") return new Map();
      if (code) return { problem: `${this.path} cannot be read (${code}). Check its owner and permissions.` };
      // The parser's own message would quote the file.
      return { problem: `${this.path} is not a JSON object of strings. Mend it or restore it from a backup.` };
    }
  }

  names(): string[] | Problem {
    const entries = this.read();
    return "problem" in entries ? entries : [...entries.keys()].sort();
  }

  update(change: (entries: Map<string, string>) => void): Problem | undefined {
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      const real = existsSync(this.path) ? realpathSync(this.path) : this.path;
      // SQLite's lock is the operating system's, so a command that is killed leaves none behind.
      using lock = new Database(beside(real, "lock"));
      lock.run(`PRAGMA busy_timeout = ${LONGEST_WAIT_MS}; BEGIN EXCLUSIVE`);
      const entries = this.read();
      if ("problem" in entries) return entries;
      change(entries);
      replace(real, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
      return undefined;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!code) throw error;
      return { problem: `${this.path} cannot be written (${code}). Check the folder's permissions and free space.` };
    }
  }
}

function replace(path: string, text: string): void {
  const draft = beside(path, "draft");
  // A draft left by a killed command would keep its own mode.
  rmSync(draft, { force: true });
  writeFileSync(draft, text, { mode: 0o600, flag: "wx", flush: true });
  renameSync(draft, path);
}

function beside(path: string, ending: string): string {
  return join(dirname(path), `.${basename(path)}.${ending}`);
}
