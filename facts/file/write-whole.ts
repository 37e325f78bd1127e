import { renameSync, writeFileSync } from "node:fs";

/** No reader ever sees half of the file, even where the writer is killed. */
export function writeWhole(path: string, content: string | Uint8Array, mode?: number): void {
  const draft = `${path}.${process.pid}.part`;
  writeFileSync(draft, content, { mode });
  renameSync(draft, path);
}
