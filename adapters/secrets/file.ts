import { join } from "node:path";
import type { Problem, Secrets } from "../../core/ports/secrets";
import { PrivateFile } from "./private-file";

/** For machines with no keychain. The values are in plain text, guarded by the file's mode alone. */
export class FileSecrets implements Secrets {
  private readonly file: PrivateFile;

  constructor(homeRoot: string) {
    this.file = new PrivateFile(join(homeRoot, "secrets.json"));
  }

  names(): string[] | Problem {
    return this.file.names();
  }

  async get(name: string): Promise<{ value: string | undefined } | Problem> {
    const entries = this.file.read();
    return "problem" in entries ? entries : { value: entries.get(name) };
  }

  async set(name: string, value: string): Promise<Problem | undefined> {
    return this.file.update((entries) => entries.set(name, value));
  }

  async remove(name: string): Promise<Problem | undefined> {
    return this.file.update((entries) => entries.delete(name));
  }
}
