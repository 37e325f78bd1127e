import { createReadStream, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import type { Mailbox } from "../../core/ports/mail";
import { MOST_BYTES_READ, parseMail } from "./parse";

/** A sender and a time must follow, since not every program quotes a sentence that starts with "From". */
const SEPARATOR = /^From (?:\S+ .*\d:\d\d:\d\d|\S+ +\w{3} \w{3} .*\d:\d\d|\S+@\S+ *$)/;
const QUOTED_FROM = /^>(?=>*From )/;
const BYTE_ORDER_MARK = /^\u00ef\u00bb\u00bf/;
const MAIL_FILE = /\.(?:eml|mbox)$|(?:^|[/\\])(?:mbox|(?:cur|new)[/\\][^/\\]+)$/i;

/** An .eml file, an mbox, or a folder of either. A Maildir is such a folder. */
export function savedMail(path: string): Mailbox {
  return {
    name: path,
    async read({ isKnown }, each): ReturnType<Mailbox["read"]> {
      const files = statSync(path).isDirectory() ? mailFilesIn(path) : [path];
      for (const file of files) {
        let number = 0;
        for await (const bytes of messagesIn(file)) {
          number += 1;
          const mail = bytes instanceof Error ? { problem: `${bytes.message}.` } : await parseMail(bytes);
          const place = number > 1 ? `${basename(file)}, message ${number}` : basename(file);
          if ("problem" in mail) await each({ mail: { problem: `${place}: ${mail.problem}` } });
          else if (!isKnown(mail.messageId)) await each({ mail });
        }
      }
      const holdsOtherFiles = files.length === 0 && readdirSync(path).some((name) => !name.startsWith("."));
      return holdsOtherFiles
        ? { problem: `${path} holds no .eml or .mbox file. Save the messages in one of those forms.` }
        : {};
    },
    isInSent: async () => false,
  };
}

function mailFilesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith("."))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => MAIL_FILE.test(file))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** Streams the file, as an export can be larger than memory. Latin-1 carries every byte through unchanged. */
async function* messagesIn(file: string): AsyncGenerator<Buffer | Error> {
  let isMbox: boolean | undefined;
  let message = "";
  try {
    for await (const read of createInterface({ input: createReadStream(file, "latin1"), crlfDelay: Infinity })) {
      const line = message === "" ? read.replace(BYTE_ORDER_MARK, "") : read;
      if (message === "" && line.trim() === "") continue;
      isMbox ??= line.startsWith("From ");
      if (isMbox && (message === "" ? line.startsWith("From ") : SEPARATOR.test(line))) {
        if (message) yield Buffer.from(message, "latin1");
        message = "";
      } else if (message.length < MOST_BYTES_READ) {
        message += `${isMbox ? line.replace(QUOTED_FROM, "") : line}\r\n`;
      }
    }
    if (message) yield Buffer.from(message, "latin1");
  } catch (error) {
    yield error as Error;
  }
}
