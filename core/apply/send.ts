import { fold } from "../../facts/text";
import { alreadyApplied, blocked, stuck, unverified } from "./outcomes";
import { judge, type Verdict } from "./proof";
import type { Outcome } from "./result";
import type { Forward } from "./screens/forward";
import { type Screen, signatureOf } from "./screens/screen";
import type { Visit, VisitParts } from "./visit";

/** What came of a forward click: the run's end, or a screen to go on with. */
export type Step = { outcome: Outcome } | { screen: Screen; refusal?: string; unpressed?: true };

/** How long a page gets to react to a click that starts no request. */
const REACTION_MS = 5_000;

export async function verified(visit: Visit, screen: Screen, quote: string): Promise<Step> {
  await visit.archive("confirmation", screen, quote);
  return { outcome: { status: "verified", message: `The site says: "${quote}"` } };
}

export function stopBefore({ control }: Forward): Step {
  const message = `Filled and read back, and stopped before "${control.name}". Run again with --submit to send it.`;
  return { outcome: { status: "prepared", message } };
}

async function unpressed(visit: Visit, forward: Forward, failure: { reason: string }): Promise<Step> {
  if ("stale" in failure) return { screen: await visit.look(), unpressed: true };
  return { outcome: stuck(`"${forward.control.name}" could not be pressed: ${failure.reason}.`) };
}

/** Presses a button that should only lead on. If it turns out to have sent the application, that counts. */
export async function advance(
  visit: Visit,
  before: Screen,
  forward: Forward,
  { patienceMs = REACTION_MS, removesSurplus = false } = {},
): Promise<Step> {
  const { control, reason: purpose } = forward;
  const sends = { kind: "forward", control: fold(control.name), final: true } as const;
  // A Save or a tab is never weighed as a way on, and yet one may have sent before.
  const hasSent = before.kind === "form" && before.taught?.some((lesson) => Bun.deepEquals(lesson, sends));
  if (hasSent && !visit.parts.submit) return stopBefore(forward);
  const pressed = await visit.guard.press({ control, purpose, final: false, removesSurplus });
  if (!pressed.ok) return unpressed(visit, forward, pressed);
  const { screen, found } = await visit.watch(await visit.look(), patienceMs, (after) => {
    const verdict = judge(before, after);
    const moved = after.kind !== "unknown" && signatureOf(after) !== signatureOf(before);
    const complains =
      after.snapshot.failedWrites > before.snapshot.failedWrites ||
      after.snapshot.alerts.some((alert) => !before.snapshot.alerts.includes(alert));
    return verdict.kind !== "nothing" ||
      moved ||
      (complains && after.kind !== "unknown") ||
      (after.snapshot.status ?? 0) >= 500
      ? verdict
      : undefined;
  });
  visit.screens.left(before, { control, final: false }, screen, found);
  if (found?.kind === "refused") return { screen, refusal: found.quote };
  // A page that a posting links to may speak of receipts, but following that link sends nothing.
  if (found?.kind !== "received" || (before.kind === "posting" && control.href)) return { screen };
  visit.claim.takeAfterSend(`"${forward.control.name}" turned out to send the application`);
  visit.experience.learn(before.snapshot, sends, "run", "it turned out to send the application");
  visit.experience.noteReceipt(before, screen, found.quote);
  return verified(visit, screen, found.quote);
}

/** With nobody to ask, `--submit` stands. */
export async function isWantedDespiteWarnings({
  claim: { warnings },
  person,
  record,
}: Pick<VisitParts, "claim" | "person" | "record">): Promise<boolean> {
  for (const text of warnings) record({ type: "warning", text });
  if (warnings.length === 0 || !person) return true;
  return person.confirm("You may have applied for this already. Send it all the same?");
}

/** Commits the intent, archives the page, clicks, and watches for something that was not there before. */
export async function send(visit: Visit, before: Screen, forward: Forward): Promise<Step> {
  const { claim, guard } = visit;
  if (!(await isWantedDespiteWarnings(visit.parts))) {
    return { outcome: { status: "prepared", message: "Filled and read back, and not sent, as you chose." } };
  }
  if (!claim.take(`about to press "${forward.control.name}"`)) {
    return { outcome: claim.refusal() ?? stuck("Another run held this posting for a moment.") };
  }
  try {
    await visit.archive("before-send", before);
  } catch (error) {
    claim.withdraw("the run ended before the click");
    throw error;
  }
  const pressed = await visit.parts.stopwatch.during("proof", () =>
    guard.press({ control: forward.control, purpose: forward.reason, final: true }),
  );
  if (!pressed.ok) {
    claim.withdraw(`the click was not made: ${pressed.reason}`);
    return unpressed(visit, forward, pressed);
  }
  return followSend(visit, before, forward);
}

/** Watches for what came of a send, whoever made the click. */
export async function followSend(visit: Visit, before: Screen, forward?: Forward): Promise<Step> {
  const { screen, found } = await visit.parts.stopwatch.during("proof", () => awaitVerdict(visit, before));
  visit.screens.left(before, forward, screen, found);
  if (found?.kind === "received") visit.experience.noteReceipt(before, screen, found.quote);
  return conclude(visit, screen, found ?? { kind: "nothing" });
}

async function awaitVerdict(visit: Visit, before: Screen): Promise<{ screen: Screen; found: Verdict | undefined }> {
  const giveUpAt = performance.now() + visit.parts.proofSeconds * 1000;
  const decisive = (after: Screen): Verdict | undefined => {
    const verdict = judge(before, after);
    return verdict.kind === "nothing" ? undefined : verdict;
  };
  for (let screen = await visit.glance(); ; ) {
    const seen = await visit.watch(screen, giveUpAt - performance.now(), decisive);
    if (!seen.found) return seen;
    // A page caught half drawn, or one that thanks before its request is answered, is believed only once at rest.
    screen = await visit.look();
    const found = decisive(screen);
    if (found) return { screen, found };
    const wasPassingNotice =
      seen.found.kind === "received" && screen.snapshot.alerts.every((alert) => before.snapshot.alerts.includes(alert));
    if (wasPassingNotice && screen.snapshot.failedWrites === before.snapshot.failedWrites) return seen;
  }
}

async function conclude(visit: Visit, screen: Screen, verdict: Verdict): Promise<Step> {
  const { claim } = visit;
  if (verdict.kind === "received") return verified(visit, screen, verdict.quote);
  await visit.archive("after-send", screen, "quote" in verdict ? verdict.quote : undefined);
  switch (verdict.kind) {
    case "already-applied":
      return { outcome: alreadyApplied(verdict.quote) };
    case "refused":
      claim.withdraw("the form refused it");
      return { screen, refusal: verdict.quote };
    case "another-step":
      claim.withdraw("the click only led to another step");
      return { screen };
    case "human-check":
      return { outcome: blocked(verdict.blocker, true) };
    case "error-page":
      return { outcome: unverified(claim.holder, `An error page followed the click: "${verdict.quote}".`) };
    case "nothing":
      return { outcome: unverified(claim.holder, `The page showed no receipt within ${visit.parts.proofSeconds} s.`) };
  }
}
