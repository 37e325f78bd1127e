import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Finished } from "./command";

export const MAIN = join(import.meta.dir, "../../cli/main.ts");

/** Runs the real command with text on its standard input, in exactly the given environment. */
export async function piped(args: string[], input = "", env = process.env): Promise<Finished> {
  const child = Bun.spawn([process.execPath, MAIN, ...args], { stdio: [new Blob([input]), "pipe", "pipe"], env });
  const [exitCode, stdout, stderr] = await Promise.all([child.exited, text(child.stdout), text(child.stderr)]);
  return { exitCode, stdout, stderr };
}
