import type { Bounce } from "../../core/ports/mail";

interface Report {
  from: string;
  subject: string;
  text: string;
  raw: Buffer;
  /** The delivery-status part of RFC 3464, which older servers leave out. */
  status?: string;
  failedRecipients: string;
}

const DAEMON = /^(?:mailer-?daemon|postmaster|mail-?delivery[\w-]*)(?:@|$)|^$/;
const TROUBLE =
  /undeliver|not (?:be |been )?delivered|delivery (?:status|fail|has failed|problem|incomplete)|failure notice|returned|delayed|unzustellbar|non remis|não entregue/i;
const STILL_TRYING = /\bdelay|will (?:keep|continue) (?:trying|to try)|will be retried|warning only|still trying/i;
const GAVE_UP = /permanent|given up|giving up/i;
const SERVER_REPLY = /^.{0,200}?\b[45]\d\d[ -].*/m;
const ADDRESS = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*/g;
const START_OF_ORIGINAL = /^(?:Return-Path|Received|Message-ID|From):/im;

export function bounceIn(report: Report): Bounce | undefined {
  const verdict = report.status ? readStatus(report.status) : readWords(report);
  return verdict && { ...verdict, of: quotedId(report) };
}

function readStatus(status: string): Bounce | undefined {
  const recipients = status.replaceAll(/\r?\n[ \t]+/g, " ").split(/\r?\n\r?\n/);
  const failed = recipients.find((fields) => /^Action: *failed/im.test(fields));
  const fields = failed ?? recipients.find((others) => /^Action: *delayed/im.test(others));
  if (!fields) return undefined;
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: *(?:[\\w-]+;)?(.*)`, "im").exec(fields)?.[1]?.trim();
  return {
    recipient: (field("Original-Recipient") ?? field("Final-Recipient"))?.match(ADDRESS)?.[0].toLowerCase(),
    isFinal: failed !== undefined,
    reason: field("Diagnostic-Code") ?? field("Status") ?? "The server gave no reason.",
  };
}

function readWords({ from, subject, text, failedRecipients }: Report): Bounce | undefined {
  if (!failedRecipients && !(DAEMON.test(from) && TROUBLE.test(subject))) return undefined;
  if (/\b(?:success|relay)/i.test(subject)) return undefined;
  const [notice = ""] = text.split(START_OF_ORIGINAL);
  const named = `${failedRecipients} ${notice}`.toLowerCase().match(ADDRESS);
  return {
    recipient: named?.find((address) => !DAEMON.test(address)),
    isFinal: GAVE_UP.test(notice) || !STILL_TRYING.test(`${subject}\n${notice}`),
    reason: (SERVER_REPLY.exec(notice)?.[0] ?? subject).trim(),
  };
}

/** The returned message is attached, or pasted into the text. */
function quotedId({ raw, text }: Report): string | undefined {
  const source = raw.toString("latin1");
  const body = source.slice(source.search(/\r?\n\r?\n/));
  return /^[> ]{0,9}Message-ID:\s*(<[^<>\s]+>)/im.exec(`${text}\n${body}`)?.[1];
}
