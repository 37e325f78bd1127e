import { writeSync } from "node:fs";

export const STDOUT = 1;
export const STDERR = 2;

const FULL_PIPE_PAUSE_MS = 2;

/** Returns once the whole text is out, so that an exit straight after it cuts nothing off. */
export function write(descriptor: typeof STDOUT | typeof STDERR, text: string): void {
  const bytes = Buffer.from(text);
  let written = 0;
  while (written < bytes.length) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // The reader has gone, as after `| head` or a closed terminal. That must not stop a send half way.
      if (code === "EPIPE" || code === "EIO") return;
      if (code !== "EAGAIN") throw error;
      Bun.sleepSync(FULL_PIPE_PAUSE_MS);
    }
  }
}

export function printLines(lines: string[]): void {
  write(STDOUT, `${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  // JSON allows these raw, but a terminal obeys them.
  const json = JSON.stringify(value, null, 2).replaceAll(
    /[\u007f-\u009f\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  printLines([json]);
}
