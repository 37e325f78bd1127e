import type { Blocker } from "./result";
import { humanCheckOn, type Screen, signatureOf } from "./screens/screen";
import { saysAsTaught } from "./screens/taught";
import { saysDone } from "./wording/controls";
import { sentencesOf } from "./wording/phrases";
import {
  followsASend,
  hedges,
  saysOutcomeUnknown,
  saysReceived,
  saysRefused,
  saysUnfinished,
  thanksForApplying,
} from "./wording/replies";
import { asksToConfirmAddress } from "./wording/screens";

/** What a page shows after a forward click that it did not show before. */
export type Verdict =
  | { kind: "received"; quote: string }
  | { kind: "already-applied"; quote: string }
  /** The form is still there, and says why it was not taken. */
  | { kind: "refused"; quote: string }
  | { kind: "human-check"; blocker: Blocker }
  | { kind: "another-step" }
  | { kind: "error-page"; quote: string }
  | { kind: "nothing" };

const LONGEST_QUOTE = 400;

function added(before: string[], after: string[]): string[] {
  const known = new Set(before);
  return after.filter((text) => !known.has(text));
}

function newSentences(before: Screen, after: Screen): string[] {
  const questions = after.fields.flatMap(({ label, options }) => [label, ...options]);
  const asked = [...questions, ...(after.snapshot.progress?.ahead ?? [])];
  const dialogs = after.snapshot.dialogs.slice(before.snapshot.dialogs.length);
  const sentences = added(sentencesOf(before.snapshot.lines), sentencesOf([...after.snapshot.lines, ...dialogs]));
  return sentences.filter((sentence) => !asked.some((words) => words.includes(sentence)));
}

function isSameForm(before: Screen, after: Screen): boolean {
  if (before.fields.length === 0) return after.kind === "form" && signatureOf(before) === signatureOf(after);
  const labels = new Set(after.fields.map(({ label }) => label));
  return before.fields.filter(({ label }) => labels.has(label)).length > before.fields.length / 2;
}

/** A condition or a denial spoils a receipt when it comes before it or in it, and not in what follows a comma. */
function states(says: (text: string) => boolean): (sentence: string) => boolean {
  return (sentence) => {
    const clauses = sentence.split(/(?<=[,;–—])| (?=and (?:we|you|will|a) )/);
    const end = clauses.findIndex((_, index) => says(clauses.slice(0, index + 1).join(" ")));
    return end >= 0 && !sentence.endsWith("?") && !hedges(clauses.slice(0, end + 1).join(" "));
  };
}

/** Nothing is left to fill or press. After the final click, a way out of the page does not count as a way on. */
function hasEnded(before: Screen, after: Screen): boolean {
  if (after.kind !== "form") return after.kind !== "sign-in" && after.kind !== "human-check";
  const way = after.forward?.control;
  const leadsAway = !way || way.href !== undefined || saysDone(way.name);
  return wasFinal(before) && after.fields.length === 0 && leadsAway && !isSameForm(before, after);
}

function wasFinal(screen: Screen): boolean {
  return (
    (screen.kind === "form" && screen.forward?.final) || (screen.kind === "posting" && screen.entry.final) || false
  );
}

function receiptIn(sentences: string[], before: Screen, after: Screen): string | undefined {
  if (sentences.some(saysUnfinished) || (after.snapshot.status ?? 200) >= 400) return undefined;
  // A step that a plain Next led to, with more to fill and send, only speaks of a receipt.
  const isFurtherStep = after.kind === "form" && after.fields.length > 0 && !isSameForm(before, after);
  const receipt = isFurtherStep && !wasFinal(before) ? undefined : sentences.find(states(saysReceived));
  if (receipt) return receipt;
  const troubled = (sentence: string): boolean =>
    asksToConfirmAddress(sentence) || saysOutcomeUnknown(sentence) || saysRefused(sentence);
  // Before any form, thanks are a welcome.
  const couldHaveSent = wasFinal(before) || before.kind === "form" || before.kind === "human-check";
  const isEnd = couldHaveSent && hasEnded(before, after) && !sentences.some(troubled);
  if (!isEnd) return undefined;
  const proven = [...(before.taught ?? []), ...(after.taught ?? [])].filter(({ imported }) => !imported);
  return sentences.find(states(thanksForApplying)) ?? sentences.find(states(saysAsTaught(proven, "receipt")));
}

function refusalOn(before: Screen, after: Screen): string | undefined {
  if (!isSameForm(before, after)) return undefined;
  const errorsOf = ({ fields }: Screen): string[] =>
    fields.flatMap(({ label, error }) => (error ? [`${label}: ${error}`] : []));
  const dialogs = after.snapshot.dialogs.slice(before.snapshot.dialogs.length);
  const alerts = [...added(before.snapshot.alerts, after.snapshot.alerts), ...dialogs];
  const errors = added(errorsOf(before), errorsOf(after));
  const apart = alerts.filter((alert) => !errors.some((error) => error.includes(alert)));
  const said = [...apart, ...errors];
  // When the server failed or gave no answer, the page cannot know that nothing arrived.
  const serverFailed = after.snapshot.failedWrites > before.snapshot.failedWrites;
  if (serverFailed || said.some(saysOutcomeUnknown)) return undefined;
  if (errors.length > 0 || alerts.some(saysRefused)) return said.join(" ").slice(0, LONGEST_QUOTE);
  return newSentences(before, after).find((sentence) => saysRefused(sentence) && /\bapplication\b/i.test(sentence));
}

function newCheckOn(before: Screen, after: Screen, sentences: string[]): Blocker | undefined {
  if (after.kind === "human-check") return after.blocker;
  const request = after.kind === "form" ? undefined : sentences.find(asksToConfirmAddress);
  if (request) return { kind: "verify", detail: request };
  return humanCheckOn(before) ? undefined : humanCheckOn(after);
}

export function judge(before: Screen, after: Screen): Verdict {
  const sentences = newSentences(before, after);
  if (after.kind === "already-applied") return { kind: "already-applied", quote: after.quote };
  const receipt = receiptIn(sentences, before, after);
  if (receipt) return { kind: "received", quote: receipt.slice(0, LONGEST_QUOTE) };
  const blocker = newCheckOn(before, after, sentences);
  if (blocker) return { kind: "human-check", blocker };
  const refusal = refusalOn(before, after);
  if (refusal) return { kind: "refused", quote: refusal };
  const { status = 200, headings, title, url } = after.snapshot;
  const broke = (status >= 400 && status !== before.snapshot.status) || url.startsWith("chrome-error:");
  if (broke && after.kind !== "form") return { kind: "error-page", quote: headings[0] ?? title };
  const stepped = (after.snapshot.progress?.step ?? 0) > (before.snapshot.progress?.step ?? Number.POSITIVE_INFINITY);
  const isNewForm = after.kind === "form" && after.forward && (stepped || !isSameForm(before, after));
  const asksForMore = after.fields.length > 0 || stepped || sentences.length > 1;
  if (isNewForm && asksForMore && (stepped || !sentences.some(followsASend))) return { kind: "another-step" };
  return { kind: "nothing" };
}
